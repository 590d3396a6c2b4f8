// The text of a scalar, in each of YAML's styles. Each reader starts at the scalar and leaves the cursor after it.
import { BLANK, BREAK, classAt, COLON, type Cursor, FLOW_INDICATOR, HASH, SPACE } from "./cursor";

const RESERVED = new Set(",[]{}#&*!|>'\"%@`");

export function startsPlain(cursor: Cursor, isInBrackets: boolean): boolean {
  const { next } = cursor;
  if (next === "?" || next === ":") return !isInBrackets && !cursor.isAtIndicator(next);
  return next === "-" ? !cursor.isAtIndicator(next) : !RESERVED.has(next);
}

/** Where an unquoted scalar ends on its line, without the blanks after it. */
export function endOfPlainLine(text: string, start: number, isInBrackets: boolean): number {
  let end = start;
  for (let at = start; ; at++) {
    const found = classAt(text, at);
    if (found === BLANK) continue;
    if (found !== 0) {
      if (found === BREAK || (found === FLOW_INDICATOR && isInBrackets)) return end;
      if (found === COLON && classAt(text, at + 1) & SPACE) return end;
      if (found === HASH && (at > end || at === start)) return end;
    }
    end = at + 1;
  }
}

/** @param indent Further lines belong to the scalar if they are indented more. In brackets that is -1. */
export function readPlain(cursor: Cursor, indent: number, isInBrackets: boolean): string {
  const { text, offset: start } = cursor;
  const firstEnd = (cursor.offset = endOfPlainLine(text, start, isInBrackets));
  for (;;) {
    let at = cursor.offset;
    let lineStart = -1;
    for (; at < text.length && classAt(text, at) & SPACE; at++) if (classAt(text, at) === BREAK) lineStart = at + 1;
    if (lineStart < 0 || at - lineStart <= indent || (at === lineStart && cursor.hasMarkerAt(at))) break;
    const end = endOfPlainLine(text, at, isInBrackets);
    if (end === at) break;
    if (text.slice(lineStart, Math.min(at, lineStart + indent + 1)).includes("\t")) break;
    cursor.startLine(lineStart);
    cursor.offset = end;
  }
  const written = text.slice(start, cursor.offset);
  return cursor.offset === firstEnd ? written : written.replace(SPACING, fold);
}

const SPACING = /[ \t\n\u2028\u2029]{2,}|\n/g;

/** One line break becomes a space, and several lose their first. Blanks around them go. */
function fold(spacing: string): string {
  const breaks = spacing.replace(/[ \t]+/g, "");
  if (breaks === "") return spacing;
  return breaks.startsWith("\n") ? breaks.slice(1) || " " : breaks;
}

/** The offset after the closing quote, or -1. */
export function endOfQuoted(text: string, start: number): number {
  const quote = text.charAt(start);
  for (let at = text.indexOf(quote, start + 1); at >= 0; at = text.indexOf(quote, at + 1)) {
    let backslashes = 0;
    while (quote === '"' && text.charAt(at - backslashes - 1) === "\\") backslashes++;
    if (quote === "'" && text.charAt(at + 1) === "'") at++;
    else if (backslashes % 2 === 0) return at + 1;
  }
  return -1;
}

const NEEDS_REWRITING = /['\\\n\u2028\u2029]/;
const MARKER_LINE = /^(?:---[\s#]|\.\.\.\s)/m;
const ESCAPE_OR_SPACING = new RegExp(
  String.raw`\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.|[^][ \t\n\u2028\u2029]*)|${SPACING.source}`,
  "g",
);
const ESCAPES = new Map([
  ...Object.entries({ 0: "\0", a: "\x07", b: "\b", t: "\t", n: "\n", v: "\v", f: "\f", r: "\r", e: "\x1b" }),
  ...Object.entries({ N: "\x85", _: "\xa0", L: "\u2028", P: "\u2029" }),
  ...[..." \t\"'\\/"].map((character) => [character, character] as const),
]);

/** Unlike YAML 1.2, kubectl takes further lines at any indentation. */
export function readQuoted(cursor: Cursor): string {
  const { text, offset: start } = cursor;
  const end = endOfQuoted(text, start);
  const written = text.slice(start + 1, end - 1);
  const isVerbatim = !NEEDS_REWRITING.test(written);
  if (end < 0 || (!isVerbatim && MARKER_LINE.test(text.slice(start, end))))
    throw cursor.fault("a closing quote is missing");
  cursor.offset = end;
  if (isVerbatim) return written;
  if (text.charAt(start) === "'") return written.replace(SPACING, fold).replaceAll("''", "'");
  return written.replace(ESCAPE_OR_SPACING, (part, index: number) => {
    const meaning = part.startsWith("\\") ? unescaped(part) : fold(part);
    if (meaning !== undefined) return meaning;
    throw cursor.fault("a double-quoted string has an invalid escape", start + 1 + index);
  });
}

function unescaped(escape: string): string | undefined {
  if (classAt(escape, 1) === BREAK) return escape.slice(2).replace(/[ \t]+/g, "");
  if (escape.length === 2) return ESCAPES.get(escape.charAt(1));
  const codePoint = parseInt(escape.slice(2), 16);
  return codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : undefined;
}

const BLOCK_HEADER = /([|>])(?:([-+])([1-9])?|([1-9])([-+])?)?[ \t]*(?:#.*)?$/my;
/** A break between two lines that are not indented further, and the empty lines after it. */
const FOLDED_BREAK = /^(?![ \t])(.+)\n([\n\u2028\u2029]*)(?=[^ \t\n\u2028\u2029])/gm;

/** Reads a scalar that starts with `|` or `>`, inside a map or list with this indentation. */
export function readBlock(cursor: Cursor, outerIndent: number): string {
  const header = cursor.takeMatch(BLOCK_HEADER);
  if (!header) throw cursor.fault("a value starts with a reserved character, and needs quotes");
  const chomping = header[2] ?? header[5];
  const stated = header[3] ?? header[4];
  const { text } = cursor;
  const start = cursor.offset + 1;
  const indent = stated
    ? Math.max(outerIndent, 0) + Number(stated)
    : Math.max(widestLeadingIndent(text, start), outerIndent + 1, 1);

  let contentEnd = start;
  let end = start;
  while (end < text.length) {
    cursor.offset = end;
    while (cursor.offset - end < indent && text.charAt(cursor.offset) === " ") cursor.offset++;
    const isEmpty = classAt(text, cursor.offset) === BREAK;
    if (!isEmpty && cursor.offset - end < indent) break;
    cursor.skipRestOfLine();
    end = cursor.offset + 1;
    if (!isEmpty) contentEnd = end;
  }
  cursor.startLine(end);

  const keptEnd = chomping === "+" ? end : chomping === "-" ? contentEnd - 1 : contentEnd;
  const lines = text.slice(start, keptEnd).replace(new RegExp(`^ {1,${indent}}`, "gm"), "");
  return header[1] === "|"
    ? lines
    : lines.replace(FOLDED_BREAK, (_, line: string, empty: string) => line + (empty || " "));
}

/** The indentation of the first line with content, unless an empty line before it has more. */
function widestLeadingIndent(text: string, start: number): number {
  let widest = 0;
  for (let at = start, width = 0; at < text.length; at++) {
    if (text.charAt(at) === " ") widest = Math.max(widest, ++width);
    else if (classAt(text, at) === BREAK) width = 0;
    else break;
  }
  return widest;
}
