import type { Plan } from "../../core/graph/plan";
import type { Resource } from "../../core/graph/resource";
import type { Field } from "../../core/values/field";

/** What the cloud last said that a resource holds at a dotted path, or else what the program last asked for. */
export function stored(plan: Plan, old: Resource, path: string): Field {
  const live = plan.before.outputs(old).at(path);
  return live.isPresent ? live : old.inputs.at(path);
}
