// Which of a preview's violations block. No published form of an event marks one as exempted, so only the config
// file and Pulumi's exit code can show it.
import { groupBy } from "../../core/collections";
import { catalogue } from "../catalogue";
import { type Entry, exempted, identityOf, standingOf } from "../outcome";
import type { PolicyConfig } from "../readers/policy-config";

interface Verdict {
  readonly isSuccess: boolean;
  readonly policyConfig: PolicyConfig;
  /** Previews without the command's own copy of the pack. Gives the violations that Pulumi then lets pass, if it does. */
  passedWithoutOwnCopy(): Promise<Entry[]>;
}

const blocks = (entry: Entry): boolean => standingOf(entry) === "mandatory";

export async function withExemptions(entries: readonly Entry[], verdict: Verdict): Promise<Entry[]> {
  const { isSuccess, policyConfig } = verdict;
  // A copy that the organisation requires reports each finding again, and the file does not exempt that one.
  const twins = [...groupBy(entries, identityOf).values()];
  const marked = twins.map((group) =>
    group
      .toSorted((a, b) => Number(blocks(b)) - Number(blocks(a)))
      .map((entry, index) => (index > 0 && blocks(entry) ? entry : policyConfig.applyTo(entry))),
  );
  const letPass = (entry: Entry): Entry => (blocks(entry) ? exempted(entry, "Pulumi let it pass") : entry);
  if (isSuccess) return marked.flat().map(letPass);
  const blocking = twins.filter((_, index) => marked[index]?.some(blocks));
  // Pulumi stopped, so what the file seemed to exempt came from a required copy.
  if (blocking.length === 0) return [...entries];

  // An exception in Pulumi Cloud covers the required copy alone, and the command's own must not undo it.
  // Twins are only a sign of such a copy: two findings look alike too, once Pulumi has masked the secrets in them.
  const ofThisPack = blocking.filter(([entry]) => entry && catalogue().has(entry.rule));
  const mayBeExempted = ofThisPack.length > 0 && ofThisPack.every((group) => group.filter(blocks).length > 1);
  const passed = new Set((mayBeExempted ? await verdict.passedWithoutOwnCopy() : []).filter(blocks).map(identityOf));
  return marked.flat().map((entry) => (passed.has(identityOf(entry)) ? letPass(entry) : entry));
}
