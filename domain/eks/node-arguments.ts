import { amended, type Fault, type Faults, flatten, keysWellFormed, type Syntax } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { written } from "../aws/component-argument";

/** Names an input of a managed node group for a fix. `eks.ManagedNodeGroup` passes them on under the same names. */
export function groupArgument(field: Field): string {
  return written(field, { "eks.ManagedNodeGroup": field.path });
}

/** A shape's faults, with fixes that name the argument to change. */
export function fixedIn(argument: string, ...faults: Faults[]): Fault[] {
  return flatten(faults).map((fault) => ({ ...fault, fix: `in ${argument}, ${fault.fix}` }));
}

/** A malformed key blocks even when its value is unknown. */
export function labelKeysWellFormed(labels: Field, syntax: Syntax): Fault[] {
  return amended(keysWellFormed(labels, syntax), { doubt: false });
}
