// Anchors, aliases and tags, as they are written.
import { Code } from "../characters";
import { type Cursor, Kind, kindAt } from "./cursor";
import { endOfPlainLine, endOfQuoted, startsPlain } from "./scalar-text";

/** What may stand before a value. A standard tag is in its short form, such as `!!str`. */
export interface Label {
  readonly anchor?: string;
  readonly tag?: string;
}

const NAME = /[&*]([\w-]+)(?=[\s?:,\]}%@`])/y;
const TAG = /!(?:<[^\s>]+>|[\w\-;/?:@&=+$,.!~*'()[\]%]*)(?=\s)/y;

/** Reads one anchor or tag. A value may have one of each. */
export function readLabel(cursor: Cursor, before: Label = {}): Label {
  const anchor = before.anchor === undefined ? cursor.takeMatch(NAME)?.[1] : undefined;
  if (anchor !== undefined) return { ...before, anchor };
  const tag = before.tag === undefined ? cursor.takeMatch(TAG)?.[0] : undefined;
  if (tag !== undefined) return { ...before, tag: tag.replace(/^!<tag:yaml\.org,2002:(.*)>$/, "!!$1") };
  throw cursor.fault("a value starts with a reserved character, and needs quotes");
}

export function readAlias(cursor: Cursor): string {
  const name = cursor.takeMatch(NAME)?.[1];
  if (name !== undefined) return name;
  throw cursor.fault("a value starts with a reserved character, and needs quotes");
}

/** Whether a map starts here, outside brackets: with `?`, or with a key and its colon on this line. */
export function isKeyAhead(cursor: Cursor): boolean {
  if (cursor.isAtIndicator(Code.Question)) return true;
  const { text, offset } = cursor;
  while (!startsPlain(cursor, false) && (cursor.takeMatch(NAME) ?? cursor.takeMatch(TAG))) cursor.skipBlanks();
  let end = cursor.offset;
  if (cursor.next === Code.Quote || cursor.next === Code.Apostrophe) end = Math.max(endOfQuoted(text, end), end);
  else if (startsPlain(cursor, false)) end = endOfPlainLine(text, end, false);
  while (kindAt(text, end) === Kind.Blank) end++;
  cursor.offset = offset;
  return kindAt(text, end) === Kind.Colon && (kindAt(text, end + 1) & Kind.Space) !== 0;
}
