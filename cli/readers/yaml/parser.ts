// YAML's syntax as kubectl's library, go-yaml 2, reads it. docs/files.md says why no library does this here.
import type { Builder, Key, Members } from "./builder";
import type { Cursor } from "./cursor";
import { isKeyAhead, type Label, readAlias, readLabel } from "./labels";
import { readBlock, readPlain, readQuoted, startsPlain } from "./scalar-text";

/** Where a value stands, which decides how it may be written. A long key is one that follows `?`. */
type Context = "as key" | "after key" | "in long pair" | "after dash" | "in brackets";

/** An `indent` is the column of the enclosing map or list, or -1. */
export class Parser {
  constructor(
    private readonly cursor: Cursor,
    private readonly builder: Builder,
  ) {}

  /** Reads one document's value, and stops where that ends. */
  document(): { value: unknown; node: number } {
    this.builder.anchors.forget();
    const node = this.builder.open(0, this.cursor.offset);
    const value = this.value(-1, "after key");
    this.builder.close(node);
    return { value, node };
  }

  private value(indent: number, context: Context, label?: Label): unknown {
    const { cursor, builder } = this;
    const isInBrackets = context === "in brackets";
    const isInline = isInBrackets || context === "as key";
    if (context === "as key") cursor.skipBlanks();
    else cursor.skipToToken(isInBrackets);
    if (this.isEmpty(indent, context)) return builder.plain("", label?.tag);
    if (!isInline && (cursor.isFirstOnLine || (context !== "after key" && !label))) {
      if (cursor.isAtIndicator("-")) return this.blockList(cursor.column);
      if (isKeyAhead(cursor)) return this.blockMap(cursor.column);
    }
    if (startsPlain(cursor, isInBrackets)) return builder.plain(readPlain(cursor, indent, isInBrackets), label?.tag);
    const { next } = cursor;
    if (next === '"' || next === "'") return builder.quoted(readQuoted(cursor), label?.tag);
    if (next === "[") return this.flowList();
    if (next === "{") return this.flowMap();
    if ((next === "|" || next === ">") && !isInline) return builder.quoted(readBlock(cursor, indent), label?.tag);
    if (next === "&" || next === "!") return this.labelled(indent, context, label);
    if (next === "*" && !label) return builder.anchors.resolve(readAlias(cursor));
    if (next === "-" && context === "as key") throw cursor.fault("a list item is indented wrongly");
    throw cursor.fault("a value starts with a reserved character, and needs quotes");
  }

  private labelled(indent: number, context: Context, before?: Label): unknown {
    const label = readLabel(this.cursor, before);
    const read = (): unknown => this.value(indent, context, label);
    const isNewAnchor = label.anchor !== undefined && before?.anchor === undefined;
    return isNewAnchor ? this.builder.anchors.define(label.anchor, read) : read();
  }

  private isEmpty(indent: number, context: Context): boolean {
    const { cursor } = this;
    if (context === "as key") return cursor.isAtIndicator(":");
    if (cursor.isAtDocumentEdge) return true;
    const { next } = cursor;
    if (context === "in brackets") return next === "," || next === "]" || next === "}" || next === ":";
    if (!cursor.isFirstOnLine || cursor.column > indent) return false;
    const needsNoIndent = next === "|" || next === ">" || (context !== "after dash" && cursor.isAtIndicator("-"));
    return cursor.column < indent || !needsNoIndent;
  }

  /** @param context Undefined for a key with no colon. */
  private member(map: Members, key: Key, offset: number, indent: number, context: Context | undefined): void {
    const node = this.builder.open(key, offset);
    this.builder.set(map, key, context ? this.value(indent, context) : null, node);
    this.builder.close(node);
  }

  private blockList(indent: number): unknown[] {
    const { cursor, builder } = this;
    const list: unknown[] = [];
    do {
      const node = builder.open(list.length, cursor.offset++);
      list.push(this.value(indent, "after dash"));
      builder.close(node);
    } while (this.continuesAt(indent) && cursor.isAtIndicator("-"));
    return list;
  }

  private blockMap(indent: number): Members {
    const { cursor, builder } = this;
    const map: Members = {};
    do {
      const { offset } = cursor;
      if (cursor.takeIndicator("?")) {
        const key = builder.key(this.value(indent, "in long pair"), offset);
        const hasValue = this.continuesAt(indent) && cursor.takeIndicator(":");
        this.member(map, key, offset, indent, hasValue ? "in long pair" : undefined);
      } else {
        const key = builder.key(this.value(Infinity, "as key"), offset);
        cursor.skipBlanks();
        if (!cursor.takeIndicator(":")) throw cursor.fault("a key has no colon, or its indentation is wrong", offset);
        this.member(map, key, offset, indent, "after key");
      }
    } while (this.continuesAt(indent));
    return map;
  }

  /** Whether the next token stands in this column. If it is further left, it is for an enclosing map or list. */
  private continuesAt(indent: number): boolean {
    const { cursor } = this;
    cursor.skipToToken();
    if (cursor.isAtDocumentEdge) return false;
    if (cursor.isFirstOnLine && cursor.column <= indent) return cursor.column === indent;
    if (cursor.isFirstOnLine) throw cursor.fault("the indentation is wrong");
    throw cursor.fault(
      cursor.next === ":" ? "a value holds a colon and needs quotes, or this line is indented too far" : undefined,
    );
  }

  private flowList(): unknown[] {
    const { cursor, builder } = this;
    const list: unknown[] = [];
    this.eachInBrackets("]", (offset) => {
      const node = builder.open(list.length, offset);
      const isLongKey = cursor.take("?");
      const value = this.value(-1, "in brackets");
      cursor.skipToToken(true);
      list.push(isLongKey || cursor.next === ":" ? this.withFlowPair({}, value, offset) : value);
      builder.close(node);
    });
    return list;
  }

  private flowMap(): Members {
    const map: Members = {};
    this.eachInBrackets("}", (offset) => {
      this.cursor.take("?");
      this.withFlowPair(map, this.value(-1, "in brackets"), offset);
    });
    return map;
  }

  private withFlowPair(map: Members, written: unknown, offset: number): Members {
    const key = this.builder.key(written, offset);
    this.cursor.skipToToken(true);
    this.member(map, key, offset, -1, this.cursor.take(":") ? "in brackets" : undefined);
    return map;
  }

  private eachInBrackets(closer: string, readEntry: (offset: number) => void): void {
    const { cursor } = this;
    const opener = cursor.offset++;
    do {
      cursor.skipToToken(true);
      if (cursor.next === closer || cursor.next === ",") break;
      readEntry(cursor.offset);
      cursor.skipToToken(true);
    } while (cursor.take(","));
    if (cursor.take(closer)) return;
    if (cursor.isAtDocumentEdge) throw cursor.fault("a bracket is not closed", opener);
    throw cursor.fault("a comma or a closing bracket is missing, or a value in brackets needs quotes");
  }
}
