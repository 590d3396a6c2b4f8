import { isList, isMap, UNSEEN, type Value } from "../../../core/values/value";
import { isAbsent, isUnset, own } from "./schema-node";

/** The value as the server validates it: with the schema's defaults, and unknown wherever they might apply unseen. */
export function withDefaults(schema: Value, value: Value): Value {
  if (!isMap(schema)) return typeof schema === "symbol" ? UNSEEN : value;
  if (isList(value)) return value.map((item) => withDefaults(schema.items, item));
  if (!isMap(value)) return value;
  if (typeof schema.properties === "symbol") return UNSEEN;

  const filled = new Map(Object.entries(value));
  for (const [key, property] of Object.entries(isMap(schema.properties) ? schema.properties : {})) {
    if (isAbsent(filled.get(key))) filled.set(key, fallback(property));
  }
  const present = [...filled].filter(([, item]) => !isAbsent(item));
  return Object.fromEntries(
    present.map(([key, item]) => [key, withDefaults(own(schema.properties, key) ?? schema.additionalProperties, item)]),
  );
}

function fallback(property: Value): Value {
  // The pack cannot tell a null from an absent field, and a nullable one counts as set.
  return typeof property === "symbol" || !isUnset(own(property, "nullable")) ? UNSEEN : own(property, "default");
}
