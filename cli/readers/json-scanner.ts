// JSON.parse cannot say where a value ends or where a fault is, and it builds all of a text before it refuses it.
import type { Step } from "../../core/values/path";
import { Code } from "./characters";
import type { Spot } from "./source-document";
import type { ValueCount } from "./value-count";

const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

/** Walks over JSON and builds nothing. A method that returns false leaves `offset` at the fault. */
export class JsonScanner {
  /** Where the latest key or item starts. */
  memberOffset = 0;
  private memberDepth = -1;
  private readonly brackets: Code[] = [];

  constructor(
    private readonly text: string,
    public offset: number,
    private readonly count?: ValueCount,
  ) {}

  /** The brackets that are open around the latest key or item, from the outside in. */
  get openBrackets(): Code[] {
    return this.brackets.slice(0, this.memberDepth + 1);
  }

  /** The members of the map or list at the offset, which must be valid. */
  members(): Map<Step, Spot> {
    const members = new Map<Step, Spot>();
    this.skipValue(0, 0, members);
    return members;
  }

  skipValue(depth = 0, step: Step = 0, members?: Map<Step, Spot>): boolean {
    const first = this.skipSpace();
    this.count?.add(depth, step, this.offset);
    if (first === Code.Quote) return this.skipString();
    if (first !== Code.OpenMap && first !== Code.OpenList) return this.skipMatch(LITERAL);
    const closer = first === Code.OpenMap ? Code.CloseMap : Code.CloseList;
    const needsKeys = members !== undefined || this.count?.hasOnlyParts(depth) === false;
    this.brackets[depth] = first;
    this.offset++;
    if (this.take(closer)) return true;
    let index = 0;
    do {
      const next = this.skipSpace();
      const offset = (this.memberOffset = this.offset);
      this.memberDepth = depth;
      let member: Step = index++;
      if (first === Code.OpenMap) {
        if (next !== Code.Quote || !this.skipString()) return false;
        if (needsKeys) member = this.keyFrom(offset);
        if (!this.take(Code.Colon)) return false;
      }
      members?.set(member, { offset, node: this.offset });
      if (!this.skipValue(depth + 1, member)) return false;
    } while (this.take(Code.Comma));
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
      while (next !== Code.Quote && next !== Code.Backslash && next >= Code.Space) next = text.charCodeAt(++at);
      this.offset = at;
      if (next !== Code.Backslash) return this.takeIf(next === Code.Quote);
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
    while (next === Code.Space || next === Code.LineFeed || next === Code.Return || next === Code.Tab)
      next = text.charCodeAt(++at);
    this.offset = at;
    return next;
  }

  private take(character: Code): boolean {
    return this.takeIf(this.skipSpace() === character);
  }

  private takeIf(isThere: boolean): boolean {
    if (isThere) this.offset++;
    return isThere;
  }
}
