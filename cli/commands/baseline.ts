import { type Obstacle, printable } from "../../core/session/finding";
import type { OpenFinding } from "../../core/session/hand-over";
import { quote } from "../../core/values/path";
import { dayOf } from "../../core/session/waivers/waiver";
import { count } from "../../core/wording";
import { waiversKeyIn } from "../baseline/append-waivers";
import { StackFileEdit } from "../baseline/stack-file";
import { keyOf, waiversFor } from "../baseline/waivers";
import { type Entry, EXIT, isAccepted, standingOf } from "../outcome";
import type { PulumiArguments } from "../pulumi/arguments";
import { stackConfigFile } from "../pulumi/project";
import { Interruption, problemOf, Refusal } from "../refusal";
import { byResource } from "../reporters/shared";
import { preview, type PreviewOptions, type PreviewOutcome } from "./preview";

export interface BaselineOptions extends PreviewOptions {
  readonly reason?: string;
  readonly expires?: string;
}

const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  // Someone chose that date, so only a person may move it.
  expired: "its waiver has expired",
  forbidden: "policy config forbids stack waivers for it",
  crashed: "the rule could not run",
};

/** Gives the exit code: 1 if something still blocks, because it cannot be waived this way. */
export async function baseline(pulumi: PulumiArguments, options: BaselineOptions): Promise<number> {
  const outcome = await waiveWhatIsOpen(pulumi, options).catch((error: unknown) => {
    if (error instanceof Interruption) throw error;
    const { message, ...place } = problemOf(error);
    throw new Refusal(`${message}. No waiver was written`, place);
  });
  const obstacles = obstaclesIn(outcome);
  const blocking = byResource(outcome)
    .flat()
    .filter((entry) => standingOf(entry) === "mandatory");
  for (const entry of blocking) {
    const obstacle = obstacles.get(keyOfEntry(entry));
    const why = obstacle ? OBSTACLES[obstacle] : "it takes no waivers";
    console.log(printable(`${entry.rule} still blocks ${entry.name}: ${why}.`));
  }
  return blocking.length > 0 ? EXIT.blocked : EXIT.passed;
}

/** Gives the outcome with the new waivers. The file changes only after a preview with a copy has shown that they work. */
async function waiveWhatIsOpen(pulumi: PulumiArguments, options: BaselineOptions): Promise<PreviewOutcome> {
  const before = await wholePreview(pulumi, options);
  const findings = waivable(before);
  if (findings.length === 0) {
    console.log("No new waiver to write.");
    return before;
  }
  const { reason = `Present when the baseline was taken, on ${dayOf(new Date())}`, expires } = options;
  const file = stackConfigFile(pulumi, before.stackName);
  const edit = new StackFileEdit(
    file,
    before.stackConfig,
    waiversFor(findings, { reason, ...(expires && { expires }) }),
  );
  const after = await edit.withCopy((configFile) => wholePreview({ ...pulumi, configFile }, options));

  const [was, is] = [before.stackConfig, after.stackConfig];
  const changed = Object.keys({ ...was, ...is }).find((key) => key !== waiversKeyIn(was) && was[key] !== is[key]);
  if (changed) throw new Refusal(`cannot take waivers without a change to ${quote(changed)}`, { file });
  const waived = new Set(findings.map(keyOf));
  const untouched = after.entries.find((entry) => !isAccepted(entry) && waived.has(keyOfEntry(entry)));
  if (untouched) {
    throw new Refusal(
      `a waiver does not apply to ${untouched.rule} on ${quote(untouched.name)}. ` +
        "If your organisation requires an older release of the pack, it must publish this one first",
    );
  }

  await edit.commit(pulumi);
  console.log(`Wrote ${count(waived.size, "waiver")} to ${printable(file)}.`);
  return after;
}

async function wholePreview(pulumi: PulumiArguments, options: PreviewOptions): Promise<PreviewOutcome> {
  const outcome = await preview(pulumi, options);
  if (outcome.problems[0]) throw new Refusal(outcome.problems[0].message);
  return outcome;
}

function waivable(outcome: PreviewOutcome): OpenFinding[] {
  const obstacles = obstaclesIn(outcome);
  const unaccepted = new Set(outcome.entries.filter((entry) => !isAccepted(entry)).map(keyOfEntry));
  return outcome.open.filter((finding) => unaccepted.has(keyOf(finding)) && !obstacles.has(keyOf(finding)));
}

function obstaclesIn({ open }: PreviewOutcome): Map<string, Obstacle> {
  return new Map(open.flatMap((finding) => (finding.obstacle ? [[keyOf(finding), finding.obstacle]] : [])));
}

function keyOfEntry({ rule, resource }: Entry): string {
  return keyOf({ rule, urn: resource });
}
