// YAML's syntax as kubectl's library, go-yaml 2, reads it. docs/files.md says why no library does this here.
import { Code } from "../characters";
import type { Builder, Key, Members } from "./builder";
import type { Cursor } from "./cursor";
import { isKeyAhead, type Label, readAlias, readLabel } from "./labels";
import { endOfPlainLine, readBlock, readPlain, readQuoted, startsPlain } from "./scalar-text";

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
      if (cursor.isAtIndicator(Code.Dash)) return this.blockList(cursor.column);
      if (isKeyAhead(cursor)) return this.blockMap(cursor.column);
    }
    if (startsPlain(cursor, isInBrackets)) return builder.plain(readPlain(cursor, indent, isInBrackets), label?.tag);
    const { next } = cursor;
    if (next === Code.Quote || next === Code.Apostrophe) return builder.quoted(readQuoted(cursor), label?.tag);
    if (next === Code.OpenList) return this.flowList();
    if (next === Code.OpenMap) return this.flowMap();
    if ((next === Code.Bar || next === Code.Greater) && !isInline)
      return builder.quoted(readBlock(cursor, indent), label?.tag);
    if (next === Code.Ampersand || next === Code.Exclamation) return this.labelled(indent, context, label);
    if (next === Code.Star && !label) return builder.anchors.resolve(readAlias(cursor));
    if (next === Code.Dash && context === "as key") throw cursor.fault("a list item is indented wrongly");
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
    if (context === "as key") return cursor.isAtIndicator(Code.Colon);
    if (cursor.isAtDocumentEdge) return true;
    const { next } = cursor;
    if (context === "in brackets")
      return next === Code.Comma || next === Code.CloseList || next === Code.CloseMap || next === Code.Colon;
    if (!cursor.isFirstOnLine || cursor.column > indent) return false;
    const needsNoIndent =
      next === Code.Bar || next === Code.Greater || (context !== "after dash" && cursor.isAtIndicator(Code.Dash));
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
    } while (this.continuesAt(indent) && cursor.isAtIndicator(Code.Dash));
    return list;
  }

  private blockMap(indent: number): Members {
    const { cursor, builder } = this;
    const map: Members = {};
    do {
      const { offset } = cursor;
      if (cursor.takeIndicator(Code.Question)) {
        const key = builder.key(this.value(indent, "in long pair"), offset);
        const hasValue = this.continuesAt(indent) && cursor.takeIndicator(Code.Colon);
        this.member(map, key, offset, indent, hasValue ? "in long pair" : undefined);
      } else {
        const key = builder.key(this.shortKey(), offset);
        cursor.skipBlanks();
        if (!cursor.takeIndicator(Code.Colon))
          throw cursor.fault("a key has no colon, or its indentation is wrong", offset);
        this.member(map, key, offset, indent, "after key");
      }
    } while (this.continuesAt(indent));
    return map;
  }

  private shortKey(): unknown {
    const { cursor } = this;
    if (!startsPlain(cursor, false)) return this.value(Infinity, "as key");
    const { text, offset } = cursor;
    cursor.offset = endOfPlainLine(text, offset, false);
    return this.builder.plain(text.slice(offset, cursor.offset), undefined);
  }

  /** Whether the next token stands in this column. If it is further left, it is for an enclosing map or list. */
  private continuesAt(indent: number): boolean {
    const { cursor } = this;
    cursor.skipToToken();
    if (cursor.isAtDocumentEdge) return false;
    if (cursor.isFirstOnLine && cursor.column <= indent) return cursor.column === indent;
    if (cursor.isFirstOnLine) throw cursor.fault("the indentation is wrong");
    throw cursor.fault(
      cursor.next === Code.Colon
        ? "a value holds a colon and needs quotes, or this line is indented too far"
        : undefined,
    );
  }

  private flowList(): unknown[] {
    const { cursor, builder } = this;
    const list: unknown[] = [];
    this.eachInBrackets(Code.CloseList, (offset) => {
      const node = builder.open(list.length, offset);
      const isLongKey = cursor.take(Code.Question);
      const value = this.value(-1, "in brackets");
      cursor.skipToToken(true);
      list.push(isLongKey || cursor.next === Code.Colon ? this.withFlowPair({}, value, offset) : value);
      builder.close(node);
    });
    return list;
  }

  private flowMap(): Members {
    const map: Members = {};
    this.eachInBrackets(Code.CloseMap, (offset) => {
      this.cursor.take(Code.Question);
      this.withFlowPair(map, this.value(-1, "in brackets"), offset);
    });
    return map;
  }

  private withFlowPair(map: Members, written: unknown, offset: number): Members {
    const key = this.builder.key(written, offset);
    this.cursor.skipToToken(true);
    this.member(map, key, offset, -1, this.cursor.take(Code.Colon) ? "in brackets" : undefined);
    return map;
  }

  private eachInBrackets(closer: Code, readEntry: (offset: number) => void): void {
    const { cursor } = this;
    const opener = cursor.offset++;
    do {
      cursor.skipToToken(true);
      if (cursor.next === closer || cursor.next === Code.Comma) break;
      readEntry(cursor.offset);
      cursor.skipToToken(true);
    } while (cursor.take(Code.Comma));
    if (cursor.take(closer)) return;
    if (cursor.isAtDocumentEdge) throw cursor.fault("a bracket is not closed", opener);
    throw cursor.fault("a comma or a closing bracket is missing, or a value in brackets needs quotes");
  }
}
