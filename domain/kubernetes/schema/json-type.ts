import { isList, type Value } from "../../../core/values/value";

/** "a string", "a list": all that a message may say about a value. */
export function describeJsonType(value: Value): string {
  if (isList(value)) return "a list";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}
