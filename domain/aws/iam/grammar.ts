// What identity policies and trust policies have in common.
import { repeats } from "../../../core/collections";
import type { Report } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { contains, isMap } from "../../../core/values/value";
import { oneOf } from "../../../core/wording";
import { placeholderIn } from "../../pulumi/placeholders";
import { statementsOf, valuesOf } from "./policy-document";

/** One way in which a document breaks the grammar. */
export interface Flaw {
  readonly at: Field;
  readonly problem: string;
  readonly fix: string;
  /** What IAM says after the error code. */
  readonly error?: string;
  readonly doubt?: string | false;
}

const DOCUMENT_ELEMENTS = ["Version", "Id", "Statement"];
const STATEMENT_ELEMENTS = "Sid Effect Action NotAction Resource NotResource Principal NotPrincipal Condition".split(
  " ",
);

export function reportFlaws(report: Report, flaws: Iterable<Flaw>): void {
  for (const { at, error, ...fault } of flaws) {
    const words = error ? `MalformedPolicyDocument: ${error}` : "MalformedPolicyDocument";
    report({ at, ...fault, consequence: `IAM would refuse the policy ("${words}").` });
  }
}

/** @param statementFlaws Judges a statement whose elements all have proper names. */
export function* documentFlaws(input: Field, statementFlaws: (statement: Field) => Iterable<Flaw>): Iterable<Flaw> {
  if (input.isUnknown || input.raw === "" || input.isAbsent || holdsOutputText(input)) return;
  const document = input.json();
  if (!isMap(document.raw)) {
    yield { at: input, problem: "is not a JSON object.", fix: "build the text with pulumi.jsonStringify, once." };
    return;
  }
  const strays = strayElements(document, DOCUMENT_ELEMENTS);
  yield* strays;
  if (contains(document.raw, (part) => typeof part === "string" && /[\u0100-\uffff]/.test(part))) {
    yield { at: input, problem: "has a character outside ASCII and Latin-1.", fix: "replace it, or use a wildcard." };
  }
  const version = document.get("Version");
  if (version.isNot("2012-10-17", "2008-10-17", "")) {
    yield { at: version, problem: "is not a version of the policy language.", fix: 'set Version to "2012-10-17".' };
  }
  if (strays.length === 0 && document.get("Statement").isEmpty) {
    yield { at: input, problem: "has no Statement.", fix: "add a statement, or do not create the policy." };
  }
  for (const statement of statementsOf(document).filter((item) => item.isPresent && !item.isUnknown)) {
    const malformed = shapeFlaws(statement);
    yield* malformed.length > 0 ? malformed : [...effectFlaws(statement), ...statementFlaws(statement)];
  }
}

/** The text of a stringified Output has a rule of its own, which names the real cause. */
function holdsOutputText(input: Field): boolean {
  return contains(input.raw, (part) => typeof part === "string" && placeholderIn(part) !== undefined);
}

function shapeFlaws(statement: Field): Flaw[] {
  if (isMap(statement.raw)) return strayElements(statement, STATEMENT_ELEMENTS);
  return [{ at: statement, problem: "is not an object.", fix: "make Statement a flat list of objects." }];
}

export function strayElements(parent: Field, allowed: readonly string[]): Flaw[] {
  return parent
    .entries()
    .filter(([key, value]) => value.isPresent && !allowed.includes(key))
    .map(([, at]) => ({
      at,
      problem: "is not an element that IAM allows here.",
      fix: `use ${oneOf(allowed)}, with exactly these capitals.`,
    }));
}

function* effectFlaws(statement: Field): Iterable<Flaw> {
  const effect = statement.get("Effect");
  const fix = 'set Effect to "Allow" or "Deny", with the capital.';
  if (effect.isAbsent) yield { at: statement, problem: "has no Effect.", fix };
  if (effect.isNot("Allow", "Deny")) yield { at: effect, problem: "is neither Allow nor Deny.", fix };
}

/** A statement needs exactly one of an element and its negation, holding text. */
export function* pairFlaws(statement: Field, element: "Action" | "Resource", errorIfMissing?: string): Iterable<Flaw> {
  const pair = [statement.get(element), statement.get(`Not${element}`)];
  if (pair.every((field) => field.isEmpty)) {
    const fix = `give it at least one ${element}, or leave the statement out.`;
    yield { at: statement, problem: `has no ${element}.`, fix, error: errorIfMissing };
  }
  if (pair.every((field) => field.isPresent && !field.isEmpty)) {
    yield { at: statement, problem: `has both ${element} and Not${element}.`, fix: "split it into two statements." };
  }
  for (const at of pair.flatMap(valuesOf).filter((value) => value.isPresent && typeof value.raw === "object")) {
    yield { at, problem: "is not a string.", fix: `make ${element} a string or a flat list of strings.` };
  }
}

/** Each known string of an element and of its negation. */
export function textsOf(statement: Field, element: "Action" | "Resource"): { at: Field; text: string }[] {
  return [statement.get(element), statement.get(`Not${element}`)].flatMap(valuesOf).flatMap((at) => {
    const text = at.string();
    return text === undefined ? [] : [{ at, text }];
  });
}

export function repeatedSids(document: Field): Flaw[] {
  const sids = statementsOf(document).map((statement) => statement.get("Sid"));
  return repeats(sids, (sid) => sid.string() || undefined).map(({ first, repeat }) => ({
    at: repeat,
    problem: `repeats ${first.path}.`,
    fix: "give each statement its own Sid, or none.",
  }));
}
