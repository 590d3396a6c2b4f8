// JSON.parse cannot say where a value ends or where a fault is, and it builds all of a text before it refuses it.
import type { Step } from "../../core/path";
import type { Spot } from "./source-document";
import type { ValueCount } from "./value-count";

const code = (character: string): number => character.charCodeAt(0);
const [SPACE, TAB, LINE_FEED, RETURN] = [code(" "), code("\t"), code("\n"), code("\r")];
const [QUOTE, BACKSLASH, COLON, COMMA] = [code('"'), code("\\"), code(":"), code(",")];
const [OPEN_MAP, CLOSE_MAP, OPEN_LIST, CLOSE_LIST] = [code("{"), code("}"), code("["), code("]")];

const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

/** Walks over JSON and builds nothing. A method that returns false leaves `offset` at the fault. */
export class JsonScanner {
  constructor(
    private readonly text: string,
    public offset: number,
    private readonly count?: ValueCount,
  ) {}

  /** The members of the map or list at the offset, which must be valid. */
  members(): Map<Step, Spot> {
    const members = new Map<Step, Spot>();
    this.skipValue(0, 0, members);
    return members;
  }

  skipValue(depth = 0, step: Step = 0, members?: Map<Step, Spot>): boolean {
    const first = this.skipSpace();
    this.count?.add(depth, step, this.offset);
    if (first === QUOTE) return this.skipString();
    if (first !== OPEN_MAP && first !== OPEN_LIST) return this.skipMatch(LITERAL);
    const closer = first === OPEN_MAP ? CLOSE_MAP : CLOSE_LIST;
    const needsKeys = members !== undefined || this.count?.hasOnlyParts(depth) === false;
    this.offset++;
    if (this.take(closer)) return true;
    let index = 0;
    do {
      const next = this.skipSpace();
      const { offset } = this;
      let member: Step = index++;
      if (first === OPEN_MAP) {
        if (next !== QUOTE || !this.skipString()) return false;
        if (needsKeys) member = this.keyFrom(offset);
        if (!this.take(COLON)) return false;
      }
      members?.set(member, { offset, node: this.offset });
      if (!this.skipValue(depth + 1, member)) return false;
    } while (this.take(COMMA));
    return this.take(closer);
  }

  private keyFrom(start: number): string {
    const key = this.text.slice(start + 1, this.offset - 1);
    return key.includes("\\") ? (JSON.parse(`"${key}"`) as string) : key;
  }

  private skipString(): boolean {
    const { text } = this;
    let at = this.offset + 1;
    for (;;) {
      let next = text.charCodeAt(at);
      while (next !== QUOTE && next !== BACKSLASH && next >= SPACE) next = text.charCodeAt(++at);
      this.offset = at;
      if (next !== BACKSLASH) return this.takeIf(next === QUOTE);
      if (!this.skipMatch(ESCAPE)) return false;
      at = this.offset;
    }
  }

  private skipMatch(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.text)) return false;
    this.offset = pattern.lastIndex;
    return true;
  }

  /** Returns the character that follows. */
  private skipSpace(): number {
    const { text } = this;
    let at = this.offset;
    let next = text.charCodeAt(at);
    while (next === SPACE || next === LINE_FEED || next === RETURN || next === TAB) next = text.charCodeAt(++at);
    this.offset = at;
    return next;
  }

  private take(character: number): boolean {
    return this.takeIf(this.skipSpace() === character);
  }

  private takeIf(isThere: boolean): boolean {
    if (isThere) this.offset++;
    return isThere;
  }
}
