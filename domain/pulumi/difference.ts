import type { Field } from "../../core/values/field";
import { isList, isMap } from "../../core/values/value";

/** Whether two values certainly differ. An absent value and an empty one are alike, as they are to a Go server. */
export function differs(old: Field, next: Field): boolean {
  if (old.isUnknown || next.isUnknown) return false;
  if (old.isEmpty || next.isEmpty) return holdsSomething(old) || holdsSomething(next);
  if (isList(old.raw) && isList(next.raw)) {
    const items = next.items();
    return old.raw.length !== items.length || old.items().some((item, index) => differs(item, items[index] ?? item));
  }
  if (isMap(old.raw) && isMap(next.raw)) {
    const keys = new Set([...Object.keys(old.raw), ...Object.keys(next.raw)]);
    return [...keys].some((key) => differs(old.get(key), next.get(key)));
  }
  return typeof old.raw === typeof next.raw && old.raw !== next.raw;
}

function holdsSomething(field: Field): boolean {
  if (isMap(field.raw)) return field.entries().some(([, value]) => holdsSomething(value));
  return field.isPresent && !field.isEmpty;
}
