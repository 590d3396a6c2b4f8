import type { Field } from "../../core/values/field";
import { written } from "../aws/component-argument";

/** Names an input of a managed node group for a fix. `eks.ManagedNodeGroup` passes them on under the same names. */
export function groupArgument(field: Field): string {
  return written(field, { "eks.ManagedNodeGroup": field.path });
}
