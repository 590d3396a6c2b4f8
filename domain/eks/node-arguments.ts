import { amended, type Fault, keysWellFormed, type Syntax } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { written } from "../aws/component-argument";

/** Names an input of a managed node group for a fix. `eks.ManagedNodeGroup` passes them on under the same names. */
export function groupArgument(field: Field): string {
  return written(field, "eks.ManagedNodeGroup");
}

/** A malformed key blocks even when its value is unknown. */
export function labelKeysWellFormed(labels: Field, syntax: Syntax): Fault[] {
  return amended(keysWellFormed(labels, syntax), { doubt: false });
}
