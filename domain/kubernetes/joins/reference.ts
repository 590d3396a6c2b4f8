import type { input } from "@pulumi/kubernetes/types";
import type { Field } from "../../../core/values/field";

/** An input by which one object names another. */
export interface Reference {
  /** As in an `Address`. */
  readonly kind: string;
  readonly name: Field;
  /** Where the target is looked for, if not in the namespace of the object that refers to it. */
  readonly namespace?: Field | "";
  /** The keys that it reads from a Secret or ConfigMap. */
  readonly keys?: readonly Field[];
  /** The port that it uses on a Service. */
  readonly port?: Field<input.networking.v1.ServiceBackendPort>;
  /** What happens without the target. */
  readonly effect: string;
  /** Whether no pod starts without the target. */
  readonly holdsPods?: true;
}
