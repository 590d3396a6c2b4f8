import { INPUT_LIMITS } from "../../core/values/decode";
import type { Step } from "../../core/values/path";
import { pastLimit } from "./limits";

/** The limit on nesting is for an object, and a List or a preview puts a few levels around it. */
const DEEPEST = INPUT_LIMITS.depth + 16;

/**
 * The limit on values is for each `object`: a document, one of its `items`, or the `inputs` of a resource in the
 * `state` that Pulumi saved. A `part` is anything inside an object.
 */
type Role = "object" | "items" | "state" | "inputs" | "part";

function roleInside(outer: Role | undefined, step: Step): Role {
  if (outer === undefined || (outer === "items" && typeof step === "number")) return "object";
  if (outer === "state") return step === "inputs" ? "inputs" : "state";
  if (outer !== "object") return "part";
  if (step === "items") return "items";
  return step === "steps" || step === "deployment" || step === "diagnostics" ? "state" : "part";
}

/** Applies the limits while a text is read, so that a refusal does not wait for the whole of it to be built. */
export class ValueCount {
  /** Of the whole text. */
  total = 0;
  private totalBeforeObject = 0;
  private totalAtLastStart = -1;
  private objectOffset = 0;
  private readonly roles: Role[] = [];

  constructor(private readonly lineAt: (offset: number) => number) {}

  /** Counts a value before it is read. A document has depth 0. */
  add(depth: number, step: Step, offset: number): void {
    if (depth > DEEPEST) throw pastLimit("depth", this.lineAt(offset));
    const role = this.hasOnlyParts(depth - 1) ? "part" : roleInside(this.roles[depth - 1], step);
    this.roles[depth] = role;
    this.total++;
    if (role === "items") return;
    // Millions of empty objects would fill the memory too, so they count as one.
    const staysInObject = role === "part" || (role === "object" && this.total - this.totalAtLastStart === 1);
    if (role !== "part") this.totalAtLastStart = this.total;
    if (staysInObject) return this.addParts(0);
    this.totalBeforeObject = this.total;
    this.objectOffset = offset;
  }

  /** Counts values that are not written out. */
  addParts(count: number): void {
    this.total += count;
    if (this.total - this.totalBeforeObject > INPUT_LIMITS.values)
      throw pastLimit("values", this.lineAt(this.objectOffset));
  }

  /** Whether the keys of the map that is open at this depth make no difference to the count. */
  hasOnlyParts(depth: number): boolean {
    return depth >= 0 && this.roles[depth] === "part";
  }
}
