// Which of a preview's violations block. No published form of an event marks one as exempted, so only the config
// file and Pulumi's exit code can show it.
import { groupBy } from "../../core/collections";
import { catalogue } from "../catalogue";
import { type Entry, exempted, identityOf, standingOf } from "../outcome";
import type { PolicyConfig } from "../readers/policy-config";

interface Verdict {
  readonly isSuccess: boolean;
  readonly policyConfig: PolicyConfig;
  /** Asks Pulumi for its verdict without the command's own copy of the pack. */
  passesWithoutOwnCopy(): Promise<boolean>;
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
  // An exception in Pulumi Cloud covers the required copy alone, and the command's own must not undo it.
  const blocking = twins.filter((_, index) => marked[index]?.some(blocks));
  const ofThisPack = blocking.filter(([entry]) => entry && catalogue().has(entry.rule));
  const mayBeExempted = ofThisPack.length > 0 && ofThisPack.every((group) => group.filter(blocks).length > 1);
  if (isSuccess || (mayBeExempted && (await verdict.passesWithoutOwnCopy())))
    return marked.flat().map((entry) => (blocks(entry) ? exempted(entry, "Pulumi let it pass") : entry));
  // Pulumi stopped, so what the file seemed to exempt came from a required copy.
  return blocking.length > 0 ? marked.flat() : [...entries];
}
