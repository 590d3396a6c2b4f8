import { ALIAS_LIMITS, pastAliasLimit } from "../limits";
import type { ValueCount } from "../value-count";
import type { Cursor } from "./cursor";

/** The size is that of the value with its own aliases written out. */
interface Anchor {
  readonly value: unknown;
  readonly values: number;
  readonly characters: number;
}

const UNFINISHED: Anchor = { value: undefined, values: 0, characters: 0 };

/** An alias shares its anchor's value and costs nothing here, but whatever reads it later pays for each use. */
export class Anchors {
  private readonly anchors = new Map<string, Anchor>();
  private readonly added = { values: 0, characters: 0 };

  constructor(
    private readonly cursor: Cursor,
    private readonly count: ValueCount,
  ) {}

  /** An anchor serves one document. The limits are for the whole file. */
  forget(): void {
    if (this.anchors.size > 0) this.anchors.clear();
  }

  define(name: string, read: () => unknown): unknown {
    const unfinished = { ...UNFINISHED };
    const [values, characters] = [this.count.total, this.cursor.offset + this.added.characters];
    this.anchors.set(name, unfinished);
    const value = read();
    // A later anchor of the same name wins, even from inside this one.
    if (this.anchors.get(name) === unfinished)
      this.anchors.set(name, {
        value,
        values: this.count.total - values,
        characters: this.cursor.offset + this.added.characters - characters,
      });
    return value;
  }

  resolve(name: string): unknown {
    const anchor = this.anchors.get(name);
    if (!anchor)
      throw this.cursor.fault("an alias has no anchor before it, or a value that starts with * needs quotes");
    if (anchor.value === undefined) throw this.cursor.fault("an alias is inside its own anchor");
    for (const limit of ["values", "characters"] as const) {
      this.added[limit] += anchor[limit];
      if (this.added[limit] > ALIAS_LIMITS[limit]) throw pastAliasLimit(limit, this.cursor.lineAt(this.cursor.offset));
    }
    this.count.addParts(anchor.values);
    return anchor.value;
  }
}
