import { groupBy } from "../core/collections";
import { printable } from "../core/printable";
import type { Level } from "../core/rules";
import type { Finding } from "../core/session/finding";
import { type Line, line } from "../core/session/message";
import type { Omission } from "./omissions";

/** Where a finding sits. These keys, like those of `Entry` and `Problem`, are the JSON report's. */
export interface Place {
  /** The URN, or `Kind/name` for a manifest. */
  readonly resource: string;
  readonly type: string;
  readonly name: string;
  readonly namespace?: string;
  readonly file?: string;
  readonly line?: number;
  /** The Helm template that a manifest was rendered from. */
  readonly template?: string;
  /** The kustomization file whose build gave a manifest. */
  readonly kustomization?: string;
}

export interface Entry extends Place {
  readonly rule: string;
  readonly check: string;
  readonly source?: string;
  readonly level: Level;
  readonly path: string;
  /** The JSON report joins them as `message`. */
  readonly lines: readonly Line[];
  readonly waived: boolean;
  /** A policy exception covers it. It keeps its level, and does not block. */
  readonly exempted?: true;
  /** In no report. Undefined for what another pack said, which is only text. */
  readonly finding?: Finding;
}

/** Something that could not be checked. */
export interface Problem {
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
}

export interface Outcome {
  readonly entries: readonly Entry[];
  readonly problems: readonly Problem[];
  readonly omissions: readonly Omission[];
  readonly resources: number;
  readonly files: number;
  /** Files in a folder that hold nothing to check. */
  readonly skippedFiles: number;
}

export const EXIT = { passed: 0, blocked: 1, unchecked: 2 } as const;

export function failedOutcome(problem: Problem): Outcome {
  return { entries: [], problems: [problem], omissions: [], resources: 0, files: 0, skippedFiles: 0 };
}

/** From the gravest. */
const STANDINGS = ["mandatory", "advisory", "exempted", "waived"] as const;
type Standing = (typeof STANDINGS)[number];

export function standingOf(entry: Entry): Standing {
  if (entry.waived) return "waived";
  return entry.exempted ? "exempted" : entry.level;
}

export function blocks(entry: Entry): boolean {
  return standingOf(entry) === "mandatory";
}

export function byStanding(a: Entry, b: Entry): number {
  return STANDINGS.indexOf(standingOf(a)) - STANDINGS.indexOf(standingOf(b));
}

/** Whether someone has accepted the finding. */
export function isAccepted({ waived, exempted }: Entry): boolean {
  return waived || exempted === true;
}

export function exempted(entry: Entry, reason: string): Entry {
  const acceptance = line("acceptance", `Exempted by a policy exception: ${reason}`);
  return { ...entry, exempted: true, lines: [...entry.lines, acceptance] };
}

/** The lines of an entry that serve one of these ends. */
export function partsOf({ lines }: Entry, ...parts: Line["part"][]): Line[] {
  return lines.filter(({ part }) => parts.includes(part));
}

export function resourceKeyOf({ resource, namespace, file, kustomization }: Place): string {
  return JSON.stringify([resource, namespace, file, kustomization]);
}

/** One object of a base is built by each of its overlays. */
export function titleOf({ resource, kustomization }: Place): string {
  return kustomization === undefined ? resource : `${resource} from ${kustomization}`;
}

/** Equal for one finding at two levels, or with two notes on its waiver. */
function identityOf(entry: Entry): string {
  return JSON.stringify([
    resourceKeyOf(entry),
    entry.rule,
    entry.line,
    partsOf(entry, "problem", "consequence", "fix"),
  ]);
}

/** Keeps the gravest of what was said twice, as of a setting that two subjects share. */
export function distinct(entries: readonly Entry[]): Entry[] {
  return [...groupBy(entries, identityOf).values()].flatMap((twins) => twins.sort(byStanding).slice(0, 1));
}

export function countsOf({ entries }: Outcome): Record<Standing, number> {
  const counts = { mandatory: 0, advisory: 0, waived: 0, exempted: 0 };
  for (const entry of entries) counts[standingOf(entry)]++;
  return counts;
}

export function exitCodeOf(outcome: Outcome): number {
  if (outcome.problems.length > 0) return EXIT.unchecked;
  return countsOf(outcome).mandatory > 0 ? EXIT.blocked : EXIT.passed;
}

export function fileAndLine({ file = "", line }: Pick<Problem, "file" | "line">): string {
  return line === undefined ? file : `${file}:${line}`;
}

export function describeProblem(problem: Problem): string {
  return printable(problem.file === undefined ? problem.message : `${fileAndLine(problem)}: ${problem.message}`);
}
