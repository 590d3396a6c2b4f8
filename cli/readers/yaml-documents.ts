import { Refusal } from "../refusal";
import { Code } from "./characters";
import type { ScalarType } from "./kubectl-scalars";
import { SIZE_LIMITS, tooLarge } from "./limits";
import { lineFinder, offsetFinder, type SourceDocument } from "./source-document";
import { isFields } from "./text";
import { Builder } from "./yaml/builder";
import { Cursor } from "./yaml/cursor";
import { Parser } from "./yaml/parser";
import { furtherObjects } from "./yaml/unseparated";

const CONTROL_CHARACTER = /[^\t\r\n -~\x85\xa0-\ufffd]/;
const SEPARATOR = /^---/gm;
const MARKER_OR_DIRECTIVE = /---(?=[\s#])|\.\.\.|%(?:YAML|TAG)[ \t].*/y;
/** On any line, the start of something that is no comment, end marker or directive. */
const CONTENT = /^(?!%|\.\.\.[ \t]*(?:#|$))[ \t]*[^\s#]/m;

interface YamlOptions {
  readonly firstLine?: number;
  /** Whether `<<` replaces the keys before it, as for kubectl. For Pulumi and in the standard it does not. */
  readonly mergeReplaces?: boolean;
}

/**
 * The documents of a text, without the empty ones.
 * @param scalars The types that an unquoted scalar may have, besides text.
 */
export function parseYaml(
  source: string,
  scalars: readonly ScalarType[],
  { firstLine = 1, mergeReplaces = false }: YamlOptions = {},
): SourceDocument[] {
  if (source.length > SIZE_LIMITS.yaml) throw tooLarge("yaml");
  const cursor = cursorIn(source, firstLine);
  const { text, lineAt } = cursor;
  const builder = new Builder(cursor, scalars, mergeReplaces);
  const parser = new Parser(cursor, builder);
  const offsetOf = offsetFinder((node) => builder.outline.membersOf(node));
  const documents: SourceDocument[] = [];
  let end = 0;
  while (skipToDocument(cursor)) {
    const [previousEnd, offset] = [end, cursor.offset];
    const { value, node } = parser.document();
    const unread = skipUnread(cursor, value, offset);
    end = cursor.offset;
    if (value === null) continue;
    documents.push({
      value,
      lineOf: (steps) => lineAt(offsetOf({ offset, node }, steps)),
      template: () => [...text.slice(previousEnd, offset).matchAll(/^# Source: (\S+)/gm)].at(-1)?.[1],
      unseparatedLines: () => [...furtherObjects(builder.outline.writtenIn(node)), ...unread].map(lineAt),
    });
  }
  return documents;
}

function cursorIn(source: string, firstLine: number): Cursor {
  // Files that were joined bring their byte order marks with them.
  const lines = source.replace(/\r(?!\n)/g, "\n").replace(/^\ufeff+/gm, "");
  const lineAt = lineFinder(lines, firstLine);
  const control = lines.search(CONTROL_CHARACTER);
  if (control >= 0)
    throw new Refusal("has a control character, such as a terminal's colour code", { line: lineAt(control) });
  // U+0085 ends a line for kubectl, but not for an editor.
  return new Cursor(`${lines.replaceAll("\x85", "\n")}${lines.endsWith("\n") ? "" : "\n"}`, lineAt);
}

/** Skips markers and directives. False at the end of the text. */
function skipToDocument(cursor: Cursor): boolean {
  for (cursor.skipToToken(); cursor.isAtDocumentEdge; cursor.skipToToken()) {
    if (cursor.next === Code.End) return false;
    if (!cursor.takeMatch(MARKER_OR_DIRECTIVE)) throw cursor.fault();
  }
  return true;
}

/**
 * Once an object has ended, kubectl reads nothing up to the next `---`, and says nothing. It ends at `...`, at its
 * closing brace, or before a line with less indentation than its first. Returns where such text starts, if anywhere.
 */
function skipUnread(cursor: Cursor, value: unknown, start: number): number[] {
  cursor.skipToToken();
  if (!(isFields(value) && "kind" in value && "apiVersion" in value)) {
    if (cursor.isAtDocumentEdge) return [];
    if (typeof value !== "object") throw cursor.fault(undefined, start);
    throw cursor.fault(cursor.isFirstOnLine ? "the indentation is wrong" : undefined);
  }
  const { text, offset } = cursor;
  SEPARATOR.lastIndex = offset;
  cursor.startLine(SEPARATOR.exec(text)?.index ?? text.length);
  const content = text.slice(offset, cursor.offset).search(CONTENT);
  return content < 0 ? [] : [offset + content];
}
