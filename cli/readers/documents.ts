import { Refusal } from "../refusal";
import { afterSpace, JsonRow } from "./json-documents";
import { KUBECTL_SCALARS } from "./kubectl-scalars";
import { SIZE_LIMITS } from "./limits";
import { afterPulumiWarnings, withoutHelmBanners } from "./pipe-noise";
import { isPreview } from "./preview";
import type { SourceDocument } from "./source-document";
import { isExport } from "./stack-export";
import { parseYaml } from "./yaml-documents";

/** With this much JSON before a fault, the rest alone is tried as YAML first, so that a refusal is quick. */
const LONG_JSON = 1024 * 1024;

/**
 * Reads JSON or YAML as kubectl does. Text that starts with a brace is JSON values in a row. If the first or the second
 * of them is no JSON, the text is YAML from there on.
 */
export function parseDocuments(source: string): SourceDocument[] {
  const text = withoutHelmBanners(source);
  const afterWarnings = afterPulumiWarnings(text, 0);
  const start = afterSpace(text, afterWarnings);
  if (text[start] !== "{") return parseYaml(text, KUBECTL_SCALARS, { mergeReplaces: true });

  const row = new JsonRow(text, start);
  const end = row.spans.at(-1)?.end ?? start;
  const rest = afterSpace(text, afterPulumiWarnings(text, end));
  // What is cut short is no YAML either.
  const restMayBeYaml = row.spans.length < 2 && row.fault < text.length && text.length - end <= SIZE_LIMITS.yaml;
  if (rest < text.length && !restMayBeYaml) throw row.refusal();
  if (rest < text.length && row.fault - end > LONG_JSON) {
    const tail = row.tail();
    parseYaml(tail.text, KUBECTL_SCALARS, { firstLine: row.lineAt(tail.offset) });
  }

  const documents = row.documents().filter(({ value }) => value !== null);
  const first = documents[0]?.value;
  if (isPreview(first) || isExport(first)) {
    const next = row.spans[1]?.start ?? rest;
    if (next === text.length) return documents;
    throw new Refusal("has more than warnings after Pulumi's output", { line: row.lineAt(next) });
  }
  if (afterWarnings > 0) throw new Refusal("has warnings, but no preview or export after them");
  if (afterSpace(text, end) === text.length) return documents;
  const yaml = text.slice(end).replace(/^[ \t]+/, "");
  return [...documents, ...parseYaml(yaml, KUBECTL_SCALARS, { firstLine: row.lineAt(end), mergeReplaces: true })];
}

/** Undefined for text that is no JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
