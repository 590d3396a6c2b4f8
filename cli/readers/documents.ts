import { Refusal } from "../refusal";
import { JsonScanner } from "./json-scanner";
import { KUBECTL_SCALARS } from "./kubectl-scalars";
import { SIZE_LIMITS } from "./limits";
import { afterPulumiWarnings, withoutHelmBanners } from "./pipe-noise";
import { isPreview } from "./preview";
import { lineFinder, offsetFinder, type SourceDocument } from "./source-document";
import { isExport } from "./stack-export";
import { ValueCount } from "./value-count";
import { parseYaml } from "./yaml-documents";

/** To JavaScript a byte order mark is white space too. */
const SPACE = /\s*/y;

/**
 * Reads JSON or YAML as kubectl does. Text that starts with a brace is JSON values in a row. If the first or the second
 * of them is no JSON, the text is YAML from there on.
 */
export function parseDocuments(text: string, scalars = KUBECTL_SCALARS): SourceDocument[] {
  const yamlFrom = (offset: number, line: number): SourceDocument[] =>
    parseYaml(withoutHelmBanners(text.slice(offset)), scalars, line);
  const afterWarnings = afterPulumiWarnings(text, 0);
  const start = afterSpace(text, afterWarnings);
  if (text[start] !== "{") return yamlFrom(0, 1);

  const lineAt = lineFinder(text);
  const { spans, fault } = scanJson(text, start, lineAt);
  const end = spans.at(-1)?.end ?? afterWarnings;
  const hasWarningsAfter = afterPulumiWarnings(text, end) > end;
  const hasRest = afterSpace(text, afterPulumiWarnings(text, end)) < text.length;
  // What is cut short is no YAML either.
  if (hasRest && (spans.length > 1 || fault === text.length || text.length - end > SIZE_LIMITS.yaml))
    throw invalidJson(text, fault, lineAt);

  const offsetOf = offsetFinder((node) => new JsonScanner(text, node).members());
  const documents = spans.map(({ offset, end }): SourceDocument => ({
    value: JSON.parse(text.slice(offset, end)) as unknown,
    lineOf: (steps) => lineAt(offsetOf({ offset, node: offset }, steps)),
  }));
  const first = documents[0]?.value;
  if (isPreview(first) || isExport(first)) {
    if (!hasRest && spans.length === 1) return documents;
    const line = lineAt(spans[1]?.offset ?? afterSpace(text, afterPulumiWarnings(text, end)));
    throw new Refusal("has more than warnings after Pulumi's output, so the command may have failed", { line });
  }
  if (afterWarnings > 0) throw new Refusal("has warnings, but no whole preview or export after them");
  const restStart = spans.length > 0 ? end : start;
  const rest = hasRest || hasWarningsAfter ? yamlFrom(restStart, lineAt(restStart)) : [];
  return [...documents.filter(({ value }) => value !== null), ...rest];
}

/** Undefined for text that is no JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The JSON values in a row, and the offset at which there was no further one. */
function scanJson(
  text: string,
  start: number,
  lineAt: (offset: number) => number,
): { spans: { offset: number; end: number }[]; fault: number } {
  const spans = [];
  const scanner = new JsonScanner(text, start, new ValueCount(lineAt));
  for (let offset = start; offset < text.length && scanner.skipValue(); offset = scanner.offset) {
    spans.push({ offset, end: scanner.offset });
    scanner.offset = afterSpace(text, scanner.offset);
  }
  return { spans, fault: scanner.offset };
}

function invalidJson(text: string, fault: number, lineAt: (offset: number) => number): Refusal {
  const cause = fault === text.length ? "it ends before its brackets are closed" : "something is out of place here";
  return new Refusal(`is not valid JSON: ${cause}`, { line: lineAt(Math.min(fault, text.trimEnd().length)) });
}

function afterSpace(text: string, offset: number): number {
  SPACE.lastIndex = offset;
  SPACE.test(text);
  return SPACE.lastIndex;
}
