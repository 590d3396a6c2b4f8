import type { ScalarType } from "../kubectl-scalars";
import { isFields } from "../text";
import { ValueCount } from "../value-count";
import { Anchors } from "./anchors";
import type { Cursor } from "./cursor";
import { Outline } from "./outline";

export type Members = Record<string, unknown>;

const MERGE = Symbol("<<");
export type Key = string | typeof MERGE;

/** In quotes, or with another tag, `<<` is a key like any other. */
const MERGE_AS_WRITTEN = /(?:\?\s*)?(?:&\S+\s+)?(?:<<|!(?:!merge|<tag:yaml\.org,2002:merge>)?\s)/y;
const TYPED_TAGS = new Set(["!!null", "!!bool", "!!int", "!!float"]);

/** Gives what the parser reads the meaning that it has for kubectl, notes where it stands, and keeps to the limits. */
export class Builder {
  readonly outline: Outline;
  readonly anchors: Anchors;
  private readonly count: ValueCount;
  private readonly typesByInitial: ScalarType[][] = Array.from({ length: 128 }, () => []);
  private depth = 0;

  constructor(
    private readonly cursor: Cursor,
    types: readonly ScalarType[],
    private readonly mergeReplaces: boolean,
  ) {
    this.outline = new Outline(cursor.text);
    this.count = new ValueCount(cursor.lineAt);
    this.anchors = new Anchors(cursor, this.count);
    for (const type of types)
      for (const initial of new Set(type.initials)) this.typesByInitial[initial.charCodeAt(0)]?.push(type);
  }

  /** Starts a document, a list's item or a map's value, and returns its node in the outline. */
  open(step: Key | number, offset: number): number {
    const written = step === MERGE ? "<<" : step;
    this.count.add(this.depth++, written, offset);
    return this.outline.open(written, offset);
  }

  close(node: number): void {
    this.outline.close(node);
    this.depth--;
  }

  plain(text: string, tag: string | undefined): unknown {
    if (tag !== undefined) return this.quoted(text, tag);
    if (text === "") return null;
    for (const type of this.typesByInitial[text.charCodeAt(0)] ?? []) {
      const value = type.read(text);
      if (value !== undefined) return value;
    }
    return text;
  }

  /** A tag that kubectl does not know leaves the text as it is. */
  quoted(text: string, tag: string | undefined): unknown {
    if (tag === undefined) return text;
    if (tag === "!!binary") return Buffer.from(text, "base64").toString();
    return TYPED_TAGS.has(tag) ? this.plain(text, undefined) : text;
  }

  key(value: unknown, offset: number): Key {
    if (value === "<<") {
      MERGE_AS_WRITTEN.lastIndex = offset;
      if (MERGE_AS_WRITTEN.test(this.cursor.text)) return MERGE;
    }
    if (typeof value === "string") return value;
    const isScalar = value === null ? this.cursor.offset > offset : typeof value !== "object";
    if (isScalar) return String(value);
    throw this.cursor.fault("a key is missing, or is a map or a list", offset);
  }

  /** The last of two equal keys wins. */
  set(map: Members, key: Key, value: unknown, node: number): void {
    if (key === MERGE) this.merge(map, Array.isArray(value) ? value : [value], node);
    else if (key !== "__proto__") map[key] = value;
    else Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
  }

  /** Of several sources, the first wins. */
  private merge(map: Members, sources: readonly unknown[], node: number): void {
    if (!sources.every(isFields))
      throw this.cursor.fault("<< merges something that is no map", this.outline.offsetOf(node));
    const merged = new Set<string>();
    for (const source of sources) {
      for (const key of Object.keys(source)) {
        if (this.mergeReplaces ? merged.has(key) : Object.hasOwn(map, key)) continue;
        merged.add(key);
        this.set(map, key, source[key], node);
      }
    }
    this.outline.noteMerge(node, [...merged]);
  }
}
