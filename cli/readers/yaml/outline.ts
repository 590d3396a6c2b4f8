import type { Step } from "../../../core/values/path";
import { Code } from "../characters";
import type { Spot } from "../source-document";

const enum Field {
  Offset,
  /** Of the key. A list's item has none. */
  Length,
  End,
  Count,
}

const NONE = -1;

/**
 * Where each value of a text is, in the order of the text. A node's members follow it, up to its end. An object for
 * each node would take several times the memory of the values themselves.
 */
export class Outline {
  private nodes = new Int32Array(Field.Count * 256);
  private size = 0;
  /** The few keys that cannot be copied from the text as they stand. */
  private readonly rewrittenKeys = new Map<number, string>();
  private readonly mergedKeys = new Map<number, readonly string[]>();

  constructor(private readonly text: string) {}

  open(step: Step, offset: number): number {
    if (this.size === this.nodes.length) {
      const { nodes } = this;
      this.nodes = new Int32Array(nodes.length * 2);
      this.nodes.set(nodes);
    }
    const node = this.size;
    this.size += Field.Count;
    this.nodes[node + Field.Offset] = offset;
    this.nodes[node + Field.Length] = typeof step === "string" ? step.length : NONE;
    if (typeof step === "string" && !this.text.startsWith(step, this.afterQuote(offset)))
      this.rewrittenKeys.set(node, step);
    return node;
  }

  close(node: number): void {
    this.nodes[node + Field.End] = this.size;
  }

  noteMerge(node: number, keys: readonly string[]): void {
    this.mergedKeys.set(node, keys);
  }

  offsetOf(node: number): number {
    return this.field(node, Field.Offset);
  }

  /** In the order of the text, so a repeated key is there twice. */
  writtenIn(parent: number): [Step, Spot][] {
    const members: [Step, Spot][] = [];
    const end = parent === NONE ? NONE : this.field(parent, Field.End);
    for (let node = parent + Field.Count; node < end; node = this.field(node, Field.End)) {
      const [offset, length] = [this.offsetOf(node), this.field(node, Field.Length)];
      const step =
        length === NONE
          ? members.length
          : (this.rewrittenKeys.get(node) ??
            this.text.slice(this.afterQuote(offset), this.afterQuote(offset) + length));
      members.push([step, { offset, node }]);
    }
    return members;
  }

  /** The members that count. A key that comes from an alias stands where its `<<` does. */
  membersOf(parent: number): Map<Step, Spot> {
    const members = new Map<Step, Spot>();
    for (const [step, spot] of this.writtenIn(parent)) {
      const merged = this.mergedKeys.get(spot.node);
      if (merged) {
        const inline = this.membersOf(spot.node);
        for (const key of merged) members.set(key, inline.get(key) ?? { offset: spot.offset, node: NONE });
      } else members.set(step, spot);
    }
    return members;
  }

  private afterQuote(offset: number): number {
    const code = this.text.charCodeAt(offset);
    return code === Code.Quote || code === Code.Apostrophe ? offset + 1 : offset;
  }

  private field(node: number, index: Field): number {
    return this.nodes[node + index] as number;
  }
}
