// The text of a scalar, in each of YAML's styles. Each reader starts at the scalar and leaves the cursor after it.
import { Code } from "../characters";
import { type Cursor, endOfLine, Kind, kindAt } from "./cursor";

const RESERVED = new Uint8Array(0x10000);
for (const character of ",[]{}#&*!|>'\"%@`") RESERVED[character.charCodeAt(0)] = 1;

export function startsPlain(cursor: Cursor, isInBrackets: boolean): boolean {
  const { next } = cursor;
  if (next === Code.Question || next === Code.Colon) return !isInBrackets && !cursor.isAtIndicator(next);
  return next === Code.Dash ? !cursor.isAtIndicator(next) : !RESERVED[next];
}

/** Where an unquoted scalar ends on its line, without the blanks after it. */
export function endOfPlainLine(text: string, start: number, isInBrackets: boolean): number {
  let end = start;
  for (let at = start; ; at++) {
    const found = kindAt(text, at);
    if (found !== Kind.Other) {
      if (found === Kind.Blank) continue;
      if (found === Kind.Break || (found === Kind.FlowIndicator && isInBrackets)) return end;
      if (found === Kind.Colon && kindAt(text, at + 1) & Kind.Space) return end;
      if (found === Kind.Hash && (at > end || at === start)) return end;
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
    for (let kind = kindAt(text, at); kind & Kind.Space && at < text.length; kind = kindAt(text, ++at))
      if (kind === Kind.Break) lineStart = at + 1;
    if (lineStart < 0 || at - lineStart <= indent || (at === lineStart && cursor.hasMarkerAt(at))) break;
    const end = endOfPlainLine(text, at, isInBrackets);
    if (end === at) break;
    if (text.slice(lineStart, Math.min(at, lineStart + indent + 1)).includes("\t")) break;
    cursor.startLine(lineStart);
    cursor.offset = end;
  }
  const written = text.slice(start, cursor.offset);
  return cursor.offset === firstEnd ? written : rewrite(written, SPACING, ([spacing]) => fold(spacing));
}

const PARTS_AT_ONCE = 10_000;

/** As `replace`, which holds every match at once, and so runs out of memory on a scalar of millions of lines. */
function rewrite(text: string, pattern: RegExp, meaningOf: (match: RegExpExecArray) => string): string {
  const parts: string[] = [];
  let done = "";
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    if (parts.push(text.slice(end, match.index), meaningOf(match)) > PARTS_AT_ONCE) done += parts.splice(0).join("");
    end = match.index + match[0].length;
  }
  return done + parts.join("") + text.slice(end);
}

const SPACING = /[ \t\r\n\u2028\u2029]{2,}|\n/g;

/** One line break becomes a space, and several lose their first. Blanks around them go. */
function fold(spacing: string): string {
  const breaks = spacing.replace(/[ \t\r]+/g, "");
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
const MARKER_LINE = /^(?:---|\.\.\.\s)/m;
const ESCAPE_OR_SPACING = new RegExp(
  String.raw`\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.|\r?[^][ \t\r\n\u2028\u2029]*)|${SPACING.source}`,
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
  if (text.charAt(start) === "'") return rewrite(written, SPACING, ([spacing]) => fold(spacing)).replaceAll("''", "'");
  return rewrite(written, ESCAPE_OR_SPACING, ({ 0: part, index }) => {
    const meaning = part.startsWith("\\") ? unescaped(part) : fold(part);
    if (meaning !== undefined) return meaning;
    throw cursor.fault("a double-quoted string has an invalid escape", start + 1 + index);
  });
}

function unescaped(escape: string): string | undefined {
  if (escape.charAt(1) === "\r" || kindAt(escape, 1) === Kind.Break) return escape.replace(/[ \t\r]+/g, "").slice(2);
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
  const start = endOfLine(text, cursor.offset) + 1;
  const indent = stated
    ? Math.max(outerIndent, 0) + Number(stated)
    : Math.max(widestLeadingIndent(text, start), outerIndent + 1, 1);

  let contentEnd = start;
  let end = start;
  while (end < text.length) {
    let at = end;
    while (at - end < indent && text.charCodeAt(at) === Code.Space) at++;
    const isEmpty = kindAt(text, at) === Kind.Break || text.charCodeAt(at) === Code.Return;
    if (!isEmpty && at - end < indent) break;
    end = endOfLine(text, at) + 1;
    if (!isEmpty) contentEnd = end;
  }
  cursor.startLine(end);

  const keptEnd = chomping === "+" ? end : chomping === "-" ? contentEnd - 1 : contentEnd;
  const lines = text.slice(start, keptEnd).replace(new RegExp(`^ {1,${indent}}|\\r`, "gm"), "");
  return header[1] === "|" ? lines : rewrite(lines, FOLDED_BREAK, ([, line, empty]) => line + (empty || " "));
}

/** The indentation of the first line with content, unless an empty line before it has more. */
function widestLeadingIndent(text: string, start: number): number {
  let widest = 0;
  for (let at = start, width = 0; at < text.length; at++) {
    if (text.charAt(at) === " ") widest = Math.max(widest, ++width);
    else if (kindAt(text, at) === Kind.Break || text.charAt(at) === "\r") width = 0;
    else break;
  }
  return widest;
}
