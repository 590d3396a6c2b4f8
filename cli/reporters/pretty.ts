import { createColors } from "picocolors";
import { printable } from "../../core/printable";
import { type Entry, EXIT, exitCodeOf, fileAndLine, isAccepted, type Outcome, partsOf, standingOf } from "../outcome";
import { byResource, summaryOf } from "./shared";

export interface Screen {
  readonly hasColour: boolean;
  /** Undefined off a terminal, where lines are left whole for grep. */
  readonly columns?: number;
}

type Colours = ReturnType<typeof createColors>;

const INDENT = "    ";
const NARROWEST = 40;

export function pretty(outcome: Outcome, { hasColour, columns }: Screen): string {
  const colours = createColors(hasColour);
  const groups = byResource(outcome).map((entries) =>
    [heading(entries[0], colours), ...entries.map((entry) => finding(entry, colours, columns))].join("\n"),
  );
  const verdict = exitCodeOf(outcome) === EXIT.passed ? colours.green : colours.red;
  return `${[...groups, colours.bold(verdict(summaryOf(outcome)))].join("\n\n")}\n`;
}

function heading(entry: Entry, { bold, dim }: Colours): string {
  const { resource, type, name, namespace, template, kustomization } = entry;
  const source = kustomization ?? template;
  const [title, ...details] = resource.startsWith("urn:")
    ? [name, type]
    : [resource, namespace && `in ${namespace}`, source && `from ${source}`];
  const detail = details.filter(Boolean).join(" ");
  return `${bold(printable(title))}${detail && `  ${dim(printable(detail))}`}`;
}

function finding(entry: Entry, colours: Colours, columns: number | undefined): string {
  const standing = standingOf(entry);
  const paint = { mandatory: colours.red, advisory: colours.yellow, waived: colours.dim, exempted: colours.dim }[
    standing
  ];
  const place = entry.line === undefined ? "" : `  ${colours.dim(printable(fileAndLine(entry)))}`;
  // The reason why a finding was accepted is all that is news.
  const lines = isAccepted(entry) ? partsOf(entry, "acceptance", "rest") : entry.lines;
  const body = lines.flatMap(({ part, text }) =>
    wrap(text, columns)
      .map(printable)
      .map((piece) => INDENT + (part === "fix" ? colours.cyan(piece) : piece)),
  );
  const check = isAccepted(entry) && entry.check !== entry.rule ? ` (${entry.check})` : "";
  return [`  ${paint(standing)}  ${printable(entry.rule + check)}${place}`, ...body].join("\n");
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
