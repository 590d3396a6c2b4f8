import { groupBy } from "../../core/collections";
import { printable } from "../../core/printable";
import { shortened } from "../../core/session/message";
import { count } from "../../core/wording";
import { tally, type Unchecked } from "../omissions";
import { byStanding, countsOf, type Entry, type Outcome, resourceKeyOf } from "../outcome";
import { parseUrn } from "../readers/urn";

/** The findings that a report lists for each resource, with what blocks first: among the groups, and in each. */
export function byResource({ entries }: Outcome): [Entry, ...Entry[]][] {
  // Another pack's findings are its own to shorten, and each notice says something else.
  const listOf = (entry: Entry): unknown => (entry.source ? entry.rule : entry);
  const groups = [...groupBy(entries.toSorted(inReportOrder), resourceKeyOf).values()];
  return groups.map((group) => shortened(group, listOf).sort(inReportOrder)) as [Entry, ...Entry[]][];
}

function inReportOrder(a: Entry, b: Entry): number {
  const compare = (a = "", b = ""): number => Number(a > b) - Number(a < b);
  return (
    byStanding(a, b) ||
    compare(a.file, b.file) ||
    (a.line ?? 0) - (b.line ?? 0) ||
    compare(a.resource, b.resource) ||
    compare(a.rule, b.rule) ||
    compare(a.path, b.path)
  );
}

export function summaryOf(outcome: Outcome): string {
  const { mandatory, advisory, waived, exempted } = countsOf(outcome);
  const { problems, resources, files, skippedFiles } = outcome;
  if (problems.length > 0 && resources === 0) return `Nothing was checked (${count(problems.length, "error")}).`;
  const verdict = mandatory > 0 ? "Blocked" : "Passed";
  const found = [
    `${mandatory} mandatory`,
    `${advisory} advisory`,
    waived > 0 && `${waived} waived`,
    exempted > 0 && `${exempted} exempted`,
  ];
  const unchecked = tally(outcome.omissions).map(describeUnchecked);
  return [
    problems.length > 0 ? `Incomplete (${count(problems.length, "error")})` : verdict,
    `: ${found.filter(Boolean).join(", ")} in ${count(resources, "resource")}`,
    files > 0 ? ` from ${count(files, "file")}` : "",
    skippedFiles > 0 ? `; ${count(skippedFiles, "other file")} passed over` : "",
    ".",
    unchecked.length > 0 ? ` Not checked: ${unchecked.join("; ")}.` : "",
  ].join("");
}

const MOST_NAMES = 3;

/** "2 hidden folders (.ci, .old)" */
export function describeUnchecked({ description, names }: Unchecked): string {
  const shown = names.slice(0, MOST_NAMES).map((name) => (name.startsWith("urn:") ? parseUrn(name).name : name));
  const list = [...shown, ...(names.length > MOST_NAMES ? ["…"] : [])].join(", ");
  return printable(list ? `${description} (${list})` : description);
}

/** Escapes control characters, but keeps the line breaks. */
export function printableLines(text: string): string {
  return text.split(/\r?\n/).map(printable).join("\n");
}

/** JSON itself leaves C1 controls and direction marks as they are, and a terminal would obey them. */
export function toJson(value: unknown): string {
  return `${printableLines(JSON.stringify(value, undefined, 2))}\n`;
}
