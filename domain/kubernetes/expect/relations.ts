// The API server's checks of fields that depend on each other: the keys of one block, or the entries of one list.
import { repeats } from "../../../core/collections";
import type { Field } from "../../../core/values/field";
import type { Report } from "../../../core/session/finding";
import { isMap } from "../../../core/values/value";
import { allOf, oneOf } from "../../../core/wording";
import { REFUSED, refused } from "./refusal";

// Keys that people write in place of a real alternative, and so are no sign of a newer release.
const MISTAKEN_KEY = /^((secret|configMap)(Key)?(Ref)?|http|tcp)$/i;

/** Certainly set, and no empty text or list. */
export function hasValue(field: Field): boolean {
  return field.isPresent && field.raw !== "" && field.list()?.length !== 0;
}

/** The `name` of every item. Undefined unless all are known, so that a name outside the set is certainly missing. */
export function namesIn(items: Field, ...more: Field[]): Set<string> | undefined {
  const lists = [items, ...more];
  if (items.resource.isPatch || lists.some((list) => !list.isAbsent && !list.list())) return undefined;
  const names = lists.flatMap((list) => list.items()).map((item) => item.get("name").string());
  return names.every((name) => name !== undefined) ? new Set(names) : undefined;
}

/** @param why Completes "is set, but …". */
export function expectUnset(field: Field, report: Report, why: string, error: string, fix = "remove it."): void {
  if (hasValue(field)) report(field, { problem: `is set, but ${why}.`, consequence: refused(error), fix });
}

export function expectNotBoth(first: Field, second: Field, report: Report, error: string): void {
  if (first.isPresent) expectUnset(second, report, `so is ${first.path}`, error, "keep one of the two.");
}

export function expectAtMostOne(parent: Field, report: Report, keys: readonly string[], error: string): void {
  const set = parent.entries().filter(([key, field]) => keys.includes(key) && hasValue(field));
  if (set.length < 2) return;
  report(parent, {
    problem: `sets ${allOf(set.map(([key]) => key))}, which exclude each other.`,
    consequence: refused(error),
    fix: "keep one of them.",
  });
}

/** An unrecognised block in place of the alternatives may be a newer one, so it gets an advisory. */
export function expectAtLeastOne(parent: Field, report: Report, keys: readonly string[], error: string): void {
  if (!parent.isPresent || !keys.every((key) => isUnset(parent.get(key)))) return;
  const isMisspelt = (key: string): boolean =>
    MISTAKEN_KEY.test(key) || keys.some((known) => known.toLowerCase() === key.toLowerCase());
  report(parent, {
    problem: keys.length === 2 ? `sets neither ${keys.join(" nor ")}.` : `sets none of ${oneOf(keys)}.`,
    consequence: refused(error),
    fix: "set one of them.",
    advisory: parent.entries().some(([key, field]) => (isMap(field.raw) || field.isUnknown) && !isMisspelt(key)),
  });
}

export function expectUnique(fields: Field[], report: Report, error = "Duplicate value"): void {
  if (fields.length < 2) return;
  for (const { first, repeat } of repeats(fields, (field) => field.number() ?? (field.string() || undefined))) {
    report(repeat, {
      problem: `is a duplicate of ${first.path}.`,
      consequence: refused(error),
      fix: "change or remove one of the two.",
    });
  }
}

export function expectAtMost(list: Field, report: Report, most: number): void {
  if (list.items().length <= most) return;
  report(list, {
    problem: `has more than ${most} entries.`,
    consequence: REFUSED,
    fix: `keep at most ${most}.`,
  });
}

function isUnset(field: Field): boolean {
  return field.isAbsent || (field.list() !== undefined && field.isEmpty);
}
