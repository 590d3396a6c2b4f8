import { printable } from "../../core/printable";
import type { Obstacle } from "../../core/session/finding";
import { settingInvalid } from "../../core/session/notices";
import { dayOf } from "../../core/session/waivers/waiver";
import { quote } from "../../core/values/path";
import { count } from "../../core/wording";
import { allRules } from "../../policies";
import { waiversKeyIn } from "../baseline/append-waivers";
import { StackFileEdit } from "../baseline/stack-file";
import { keyOf, waiversFor } from "../baseline/waivers";
import { blocks, type Entry, EXIT, isAccepted } from "../outcome";
import type { PulumiArguments } from "../pulumi/arguments";
import { stackConfigFile } from "../pulumi/project";
import { Interruption, problemOf, Refusal } from "../refusal";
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
  unwaivable: "it takes no waivers",
};
const DECLINED = "the copy of the pack that your organisation requires does not take its waiver";

/** Gives the exit code: 1 if something still blocks, because it cannot be waived this way. */
export async function baseline(pulumi: PulumiArguments, options: BaselineOptions): Promise<number> {
  const blocking = await waiveWhatIsOpen(pulumi, options).catch((error: unknown) => {
    if (error instanceof Interruption) throw error;
    const { message, ...place } = problemOf(error);
    throw new Refusal(`${message}. No waiver was written`, place);
  });
  const lines = blocking.map((entry) => {
    const obstacle = obstacleTo(entry);
    return printable(`${entry.rule} still blocks ${entry.name}: ${obstacle ? OBSTACLES[obstacle] : DECLINED}.`);
  });
  for (const text of new Set(lines.sort())) console.log(text);
  return blocking.length > 0 ? EXIT.blocked : EXIT.passed;
}

/** Gives what still blocks. The file changes only after a preview with a copy has shown that the waivers work. */
async function waiveWhatIsOpen(pulumi: PulumiArguments, options: BaselineOptions): Promise<Entry[]> {
  const before = await wholePreview(pulumi, options);
  const open = before.entries.filter((entry) => isOpen(entry) && !obstacleTo(entry));
  if (open.length === 0) return unchanged(before.entries.filter(blocks));
  const { reason = `Present when the baseline was taken, on ${dayOf(new Date())}`, expires } = options;
  const file = stackConfigFile(pulumi, before.stackName);
  const terms = { reason, ...(expires && { expires }) };
  const editFor = (entries: readonly Entry[]): StackFileEdit =>
    new StackFileEdit(file, before.stackConfig, waiversFor(entries, terms));
  const edit = editFor(open);
  const after = await edit.withCopy((configFile) => wholePreview({ ...pulumi, configFile }, options));

  const [was, is] = [before.stackConfig, after.stackConfig];
  const changed = Object.keys({ ...was, ...is }).find((key) => key !== waiversKeyIn(was) && was[key] !== is[key]);
  if (changed) throw new Refusal(`cannot take waivers without a change to ${quote(changed)}`, { file });
  if (complaintsIn(after) > complaintsIn(before)) {
    throw new Refusal(
      "your organisation requires an older release of the pack, which cannot read the new waivers. It must publish this one first",
    );
  }
  // Only this second preview shows which waivers a required copy declines.
  const stillOpen = new Map(after.entries.filter(isOpen).map((entry) => [keyOf(entry), entry]));
  const declinedAs = (entry: Entry): Entry | undefined =>
    stillOpen.get(keyOf(entry)) ?? stillOpen.get(keyOf({ ...entry, check: entry.rule }));
  const waived = open.filter((entry) => !declinedAs(entry));
  const blocking = before.entries.filter(blocks).flatMap((entry) => declinedAs(entry) ?? []);
  if (waived.length === 0) return unchanged(blocking);

  await (waived.length < open.length ? editFor(waived) : edit).commit(pulumi);
  console.log(`Wrote ${count(new Set(waived.map(keyOf)).size, "waiver")} to ${printable(file)}.`);
  return blocking;
}

function unchanged(blocking: Entry[]): Entry[] {
  console.log("No new waiver to write.");
  return blocking;
}

/** An advisory that only another pack reported may be waived already: an event does not say. */
function isOpen(entry: Entry): boolean {
  return entry.finding ? !isAccepted(entry) : blocks(entry);
}

async function wholePreview(pulumi: PulumiArguments, options: PreviewOptions): Promise<PreviewOutcome> {
  const outcome = await preview(pulumi, options);
  if (outcome.problems[0]) throw new Refusal(outcome.problems[0].message);
  return outcome;
}

/** What a required copy of the pack could not understand in the settings. */
function complaintsIn({ entries }: PreviewOutcome): number {
  return entries.filter(({ rule, finding }) => rule === settingInvalid.name && !finding).length;
}

function obstacleTo({ rule, finding }: Entry): Obstacle | undefined {
  if (finding) return finding.obstacle;
  return allRules.some(({ name }) => name === rule) ? undefined : "unwaivable";
}
