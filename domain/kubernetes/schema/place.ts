import { Field } from "../../../core/values/field";
import type { Step } from "../../../core/values/path";
import { isList, isMap, type Value } from "../../../core/values/value";

const EXTENSION =
  /^x_kubernetes_(embedded_resource|int_or_string|list_map_keys|list_type|map_type|preserve_unknown_fields|validations)$/;

/** The key that the server receives. Pulumi's SDKs write the `x-kubernetes-` keys with underscores. */
export function sentKey(key: string): string {
  return key.startsWith("x_") && EXTENSION.test(key) ? key.replaceAll("_", "-") : key;
}

/** The field at the end of the steps. Walks over raw values call it for a finding only, which keeps them fast. */
export function fieldAt(root: Field, steps: readonly Step[]): Field {
  return steps.reduce((parent, step) => new Field(valueAt(parent.raw, step), root.resource, parent, step), root);
}

function valueAt(holder: Value, step: Step): Value {
  if (typeof step === "number") return isList(holder) ? holder[step] : undefined;
  return isMap(holder) && Object.hasOwn(holder, step) ? holder[step] : undefined;
}
