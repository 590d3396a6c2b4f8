// The API server's checks of one value. All are silent on an unknown and on a value of the wrong JSON type, which is
// the schema rule's to report. Those named `…OrEmpty` are for fields in which the server reads "" as not set.
import type { Field } from "../../../core/values/field";
import type { Report } from "../../../core/session/finding";
import { oneOf } from "../../../core/wording";
import { mayBeInherited } from "../provider/apply";
import type { Syntax } from "../syntax/names";
import { REFUSED, refused } from "./refusal";

/** For a field that the server requires although the schema does not. */
export function expectSet(field: Field, report: Report, fix: string): void {
  if (!field.isEmpty) return;
  report(field, {
    problem: "is not set.",
    consequence: refused("Required value"),
    fix,
    advisory: mayBeInherited(field),
  });
}

/** For a field that the schema requires: its absence is the schema rule's to report, an empty text or list is not. */
export function expectFilled(field: Field, report: Report, fix = "give it a value."): void {
  if (field.raw !== "" && !(field.list() && field.isEmpty)) return;
  report(field, { problem: "is empty.", consequence: refused("Required value"), fix });
}

/** `expectSet` and `expectWellFormed` in one. */
export function expectRequired(field: Field, report: Report, syntax: Syntax): void {
  expectSet(field, (at, fault) => report(at, { ...fault, consequence: REFUSED }), `set it to ${syntax.name}.`);
  expectWellFormedOrEmpty(field, report, syntax);
}

export function expectWellFormed(field: Field, report: Report, syntax: Syntax): void {
  if (field.is("")) reportEmpty(field, report, syntax.rule);
  expectWellFormedOrEmpty(field, report, syntax);
}

export function expectWellFormedOrEmpty(field: Field, report: Report, syntax: Syntax): void {
  const text = field.string();
  if (!text || syntax.accepts(text)) return;
  report(field, {
    problem: `is not ${syntax.name}.`,
    consequence: refused("Invalid value"),
    fix: `use ${syntax.rule}.`,
  });
}

export function expectChoice(field: Field, report: Report, values: readonly string[], { mayGrow = false } = {}): void {
  if (field.is("")) reportEmpty(field, report, oneOf(values));
  expectChoiceOrEmpty(field, report, values, { mayGrow });
}

/** Where releases add values (`mayGrow`), a well-formed unrecognised one may just be new, so it gets an advisory. */
export function expectChoiceOrEmpty(
  field: Field,
  report: Report,
  values: readonly string[],
  { mayGrow = false } = {},
): void {
  const text = field.string();
  if (!text || values.includes(text)) return;
  const meant = values.find((value) => value.toLowerCase() === text.trim().toLowerCase());
  report(field, {
    problem:
      values.length === 1
        ? `is not ${values[0]}, the only supported value here.`
        : "is not one of the supported values.",
    consequence: refused("Unsupported value"),
    fix: meant ? `write it as ${meant}.` : `use ${oneOf(values)}.`,
    advisory: mayGrow && !meant && /^[A-Z][A-Za-z]+$/.test(text),
  });
}

/** @param error The server's words, where they differ from its usual ones. */
export function expectRange(field: Field, report: Report, min: number, max = Infinity, error?: string): void {
  const value = field.number();
  if (value === undefined || (value >= min && value <= max)) return;
  const range = max === Infinity ? `greater than or equal to ${min}` : `between ${min} and ${max}, inclusive`;
  report(field, {
    problem: `is ${value < min ? `below ${min}` : `above ${max}`}.`,
    consequence: refused(error ?? `must be ${range}`),
    fix: `use a number ${max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`}.`,
  });
}

export function expectKeys(map: Field, report: Report, syntax: Syntax): void {
  for (const [key, value] of map.entries()) {
    if (syntax.accepts(key)) continue;
    report(value.withKeyHidden(), {
      problem: `has a key that is not ${syntax.name}.`,
      consequence: refused("Invalid value"),
      fix: `use ${syntax.rule}.`,
      // An unknown may resolve to nothing, and take its key with it.
      advisory: !value.isPresent,
    });
  }
}

/** For a field that defaults when it is absent or an empty text. */
export function withDefault<T>(field: Field<T>, fallback: string): Field<T> {
  return field.is("") ? field.holding<T>(fallback) : field.or(fallback);
}

function reportEmpty(field: Field, report: Report, wanted: string): void {
  const isEntry = typeof field.steps.at(-1) === "number";
  report(field, {
    problem: "is empty.",
    consequence: REFUSED,
    fix: `use ${wanted}. ${isEntry ? "Or remove the entry." : "If the field is optional, you can leave it out instead."}`,
  });
}
