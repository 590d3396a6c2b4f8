import type { Step } from "../../../core/path";
import type { Spot } from "../source-document";
import type { Fields } from "../text";

const [OFFSET, KEY, END, FIELDS] = [0, 1, 2, 3];
const NONE = -1;

/**
 * Where each value of a text is, in the order of the text. A node's members follow it, up to its end. An object for
 * each node would take several times the memory of the values themselves.
 */
export class Outline {
  private nodes = new Int32Array(FIELDS * 256);
  private size = 0;
  private readonly keys: string[] = [];
  private readonly merges = new Map<number, readonly Fields[]>();

  open(step: Step, offset: number): number {
    if (this.size === this.nodes.length) {
      const { nodes } = this;
      this.nodes = new Int32Array(nodes.length * 2);
      this.nodes.set(nodes);
    }
    const node = this.size;
    this.size += FIELDS;
    this.nodes[node + OFFSET] = offset;
    this.nodes[node + KEY] = typeof step === "string" ? this.keys.push(step) - 1 : NONE;
    return node;
  }

  close(node: number): void {
    this.nodes[node + END] = this.size;
  }

  noteMerge(node: number, sources: readonly Fields[]): void {
    this.merges.set(node, sources);
  }

  offsetOf(node: number): number {
    return this.field(node, OFFSET);
  }

  /** In the order of the text, so a repeated key is there twice. */
  writtenIn(parent: number): [Step, Spot][] {
    const members: [Step, Spot][] = [];
    const end = parent === NONE ? NONE : this.field(parent, END);
    for (let node = parent + FIELDS; node < end; node = this.field(node, END)) {
      const key = this.field(node, KEY);
      members.push([key === NONE ? members.length : (this.keys[key] as string), { offset: this.offsetOf(node), node }]);
    }
    return members;
  }

  /** The members that count. A key that comes from an alias stands where its `<<` does. */
  membersOf(parent: number): Map<Step, Spot> {
    const members = new Map<Step, Spot>();
    for (const [step, spot] of this.writtenIn(parent)) {
      const sources = this.merges.get(spot.node);
      const inline = sources && this.membersOf(spot.node);
      if (!inline) members.set(step, spot);
      for (const key of sources?.flatMap(Object.keys) ?? [])
        members.set(key, inline?.get(key) ?? { offset: spot.offset, node: NONE });
    }
    return members;
  }

  private field(node: number, index: number): number {
    return this.nodes[node + index] as number;
  }
}
