import type { Change } from "../../core/graph/plan";
import { isDefaultProvider } from "../../core/graph/provider";
import type { Resource } from "../../core/graph/resource";
import type { StackEntry } from "../../core/graph/stack";
import type { Step } from "../../core/values/path";
import type { Omission } from "../omissions";
import type { Place } from "../outcome";
import type { Fields } from "./text";

/** Resources that are judged together, as a reader found them. */
export interface Subject {
  readonly kind: "preview" | "export" | "manifests";
  readonly entries: readonly StackEntry[];
  /** What the entries are checked against, but is judged in another subject. */
  readonly context?: readonly StackEntry[];
  /** The objects that may be another tool's settings, and never go to a cluster. */
  readonly doubtful?: ReadonlySet<Resource>;
  readonly isComplete: boolean;
  /** The entries as the engine showed them to a policy, with their secrets. Only the checks of a change read the others. */
  readonly shown?: Pick<Subject, "entries" | "isComplete">;
  readonly state?: { readonly entries: readonly StackEntry[]; readonly changes: readonly Change[] };
  /** The stack config that the input itself holds. */
  readonly config?: Fields;
  /** The resources that the input leaves out. */
  readonly omissions?: readonly Omission[];
  /** Where an object has no `---` before it. */
  readonly unseparated?: readonly Place[];
  placeOf(resource: Resource, steps: readonly Step[]): Place;
}

/** Counts as Pulumi does, without the default providers. */
export function resourceCount({ entries }: Subject): number {
  return entries.filter(
    ({ resource }) => !(resource.type.startsWith("pulumi:providers:") && isDefaultProvider(resource)),
  ).length;
}
