import type { Step } from "../../core/values/path";

export interface SourceDocument {
  readonly value: unknown;
  /** The line of the deepest part of the path that is written out. */
  lineOf(steps: readonly Step[]): number | undefined;
  /** What Helm's `# Source:` comment names. */
  template?(): string | undefined;
  /** Where a further object starts with no separator before it, so that kubectl drops one. */
  unseparatedLines?(): number[];
}

/** A value in a text. Only the reader that made it knows what `node` means. */
export interface Spot {
  /** Where it starts, or its key if it has one. */
  readonly offset: number;
  readonly node: number;
}

const BLOCK_SIZE = 1024;

/** Finds the lines of offsets. Nothing is counted until a line is asked for, and most never are. */
export function lineFinder(text: string, firstLine = 1): (offset: number) => number {
  const blockLines = [firstLine];
  const breaksIn = (from: number, to: number): number => {
    const part = text.slice(from, to);
    let breaks = 0;
    for (let at = part.indexOf("\n"); at >= 0; at = part.indexOf("\n", at + 1)) breaks++;
    return breaks;
  };
  return (offset) => {
    const block = Math.floor(offset / BLOCK_SIZE);
    for (let next = blockLines.length; next <= block; next++)
      blockLines.push((blockLines[next - 1] as number) + breaksIn((next - 1) * BLOCK_SIZE, next * BLOCK_SIZE));
    return (blockLines[block] as number) + breaksIn(block * BLOCK_SIZE, offset);
  };
}

/** Follows a path as far as it is written out. Each map or list on the way is indexed once. */
export function offsetFinder(
  membersOf: (node: number) => ReadonlyMap<Step, Spot>,
): (root: Spot, steps: readonly Step[]) => number {
  const indexes = new Map<number, ReadonlyMap<Step, Spot>>();
  return (root, steps) => {
    let spot = root;
    for (const step of steps) {
      const members = indexes.get(spot.node) ?? membersOf(spot.node);
      indexes.set(spot.node, members);
      const member = members.get(step);
      if (!member) break;
      spot = member;
    }
    return spot.offset;
  };
}
