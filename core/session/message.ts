// The one place where a finding becomes text.
import { groupBy } from "../collections";
import { printable } from "../printable";
import type { Finding } from "./finding";

/** More findings than this from one rule on one resource are counted, not listed. */
const FINDINGS_PER_RESOURCE = 5;

/** A line of a message, with what it is for, so that a reporter can pick or paint it. */
export interface Line {
  /** An `acceptance` says why someone let the finding pass. */
  readonly part: "problem" | "consequence" | "fix" | "note" | "acceptance" | "rest";
  readonly text: string;
}

export function line(part: Line["part"], text: string): Line {
  return { part, text: printable(text) };
}

export function messageOf(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join("\n");
}

export function linesOf(finding: Finding): Line[] {
  const { rule, check, source, path, problem, consequence, error, fix, doubt, whyAdvisory, waiver, declined } = finding;
  const notes = [
    doubt ? `Does not block: ${doubt}` : whyAdvisory && `Does not block by default: ${whyAdvisory}`,
    // Every report shows the rule's name already.
    check !== rule && `Check: ${check} (${source})`,
    declined && whyDeclined(declined),
  ];
  return [
    line("problem", path ? `${path} ${problem}` : problem),
    line("consequence", error ? `${consequence.slice(0, -1)} ("${error}").` : consequence),
    line("fix", `Fix: ${fix}`),
    ...notes.flatMap((note) => (note ? line("note", note) : [])),
    ...(waiver
      ? [line("acceptance", `Waived${waiver.expires ? ` until ${waiver.expires}` : ""}: ${waiver.reason}`)]
      : []),
  ];
}

export function whyDeclined({ waiver: { key, expires }, why }: NonNullable<Finding["declined"]>): string {
  return {
    expired: `The waiver ${key} expired after ${expires}.`,
    forbidden: `${key} does not apply: policy config forbids stack waivers for this rule.`,
    certain: `${key} covers only uncertain findings, and this one is certain.`,
  }[why];
}

/**
 * Keeps the first few messages of each rule on each resource, and counts the rest in the last of them.
 * @param gravestFirst So that what is left out never hides the reason for a block.
 */
export function shortened<T extends { readonly lines: readonly Line[] }>(
  gravestFirst: readonly T[],
  ruleAndResourceOf: (item: T) => unknown,
): T[] {
  return [...groupBy(gravestFirst, ruleAndResourceOf).values()].flatMap((group) => {
    const rest = group.length - FINDINGS_PER_RESOURCE;
    return group.slice(0, FINDINGS_PER_RESOURCE).map((item, index) => {
      if (rest <= 0 || index < FINDINGS_PER_RESOURCE - 1) return item;
      const lines = [...item.lines, line("rest", `This rule has ${rest} more on this resource.`)];
      // Readers of the JSON report take the reason for a waiver from the last line.
      return {
        ...item,
        lines: lines.sort((a, b) => Number(a.part === "acceptance") - Number(b.part === "acceptance")),
      };
    });
  });
}
