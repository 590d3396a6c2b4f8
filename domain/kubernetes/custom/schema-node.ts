import { isList, isMap, type Value, type ValueMap } from "../../../core/values/value";
import { sentKey } from "../schema/place";

/** One level of a CRD's schema. Any keyword may be unknown, or of the wrong type. */
export type SchemaNode = ValueMap;

/** The schema with its keywords as the server receives them. */
export function readNode(schema: ValueMap): SchemaNode {
  if (!Object.keys(schema).some((key) => key.startsWith("x_"))) return schema;
  return Object.fromEntries(Object.entries(schema).map(([key, value]) => [sentKey(key), value]));
}

export function own(map: Value, key: string): Value {
  return isMap(map) && Object.hasOwn(map, key) ? map[key] : undefined;
}

export function listOf(value: Value): readonly Value[] {
  return isList(value) ? value : [];
}

export function isAbsent(value: Value): value is null | undefined {
  return value === undefined || value === null;
}

/** Known to be absent, or what Go reads as absent. */
export function isUnset(value: Value): boolean {
  return (
    isAbsent(value) || value === false || value === "" || (typeof value === "object" && Object.keys(value).length === 0)
  );
}

/** Known to be set. An unknown is neither set nor unset. */
export function isSet(value: Value): boolean {
  return typeof value !== "symbol" && !isUnset(value);
}
