import { styleText } from "node:util";
import { printable } from "../../core/printable";
import { type Entry, EXIT, exitCodeOf, fileAndLine, isAccepted, type Outcome, partsOf, standingOf } from "../outcome";
import { byResource, summaryOf } from "./shared";

type Style = Extract<Parameters<typeof styleText>[0], string>;
type Paint = (style: Style, text: string) => string;

const STYLES = { mandatory: "red", advisory: "yellow", waived: "dim", exempted: "dim" } as const;
const INDENT = "    ";
const NARROWEST = 40;

/** @param screen Undefined for a file. Off a terminal it has no `columns`, so lines are left whole for grep. */
export function pretty(outcome: Outcome, screen?: NodeJS.WriteStream): string {
  // Node alone would let FORCE_COLOR win over NO_COLOR.
  const stream = process.env.NO_COLOR ? undefined : screen;
  const paint: Paint = (style, text) => (stream ? styleText(style, text, { stream }) : text);
  const groups = byResource(outcome).map((entries) =>
    [heading(entries[0], paint), ...entries.map((entry) => finding(entry, paint, screen?.columns || undefined))].join(
      "\n",
    ),
  );
  const verdict = paint("bold", paint(exitCodeOf(outcome) === EXIT.passed ? "green" : "red", summaryOf(outcome)));
  return `${[...groups, verdict].join("\n\n")}\n`;
}

function heading(entry: Entry, paint: Paint): string {
  const { resource, type, name, namespace, template, kustomization } = entry;
  const source = kustomization ?? template;
  const [title, ...details] = resource.startsWith("urn:")
    ? [name, type]
    : [resource, namespace && `in ${namespace}`, source && `from ${source}`];
  const detail = details.filter(Boolean).join(" ");
  return `${paint("bold", printable(title))}${detail && `  ${paint("dim", printable(detail))}`}`;
}

function finding(entry: Entry, paint: Paint, columns: number | undefined): string {
  const standing = standingOf(entry);
  const place = entry.line === undefined ? "" : `  ${paint("dim", printable(fileAndLine(entry)))}`;
  // The reason why a finding was accepted is all that is news.
  const lines = isAccepted(entry) ? partsOf(entry, "acceptance", "rest") : entry.lines;
  const body = lines.flatMap(({ part, text }) =>
    wrap(text, columns)
      .map(printable)
      .map((piece) => INDENT + (part === "fix" ? paint("cyan", piece) : piece)),
  );
  const check = isAccepted(entry) && entry.check !== entry.rule ? ` (${entry.check})` : "";
  return [`  ${paint(STYLES[standing], standing)}  ${printable(entry.rule + check)}${place}`, ...body].join("\n");
}

function wrap(line: string, columns = Infinity): string[] {
  const width = Math.max(columns, NARROWEST) - INDENT.length;
  const parts: string[] = [];
  for (const word of line.split(" ")) {
    const last = parts.at(-1);
    if (last !== undefined && last.length + word.length < width) parts[parts.length - 1] = `${last} ${word}`;
    else parts.push(word);
  }
  return parts;
}
