import { parseCidr } from "../../../core/values/cidr";
import type { Field } from "../../../core/values/field";
import { isMap } from "../../../core/values/value";
import type { Flaw } from "./grammar";
import { valuesOf } from "./policy-document";

const COMPARISONS = [
  "String(Not)?(Equals(IgnoreCase)?|Like)",
  "(Numeric|Date)((Not)?Equals|(Less|Greater)Than(Equals)?)",
  "Arn(Not)?(Equals|Like)",
  "(Not)?IpAddress",
  "Binary(Not)?Equals",
  "Bool",
];
const OPERATOR = new RegExp(`^(ForAllValues:|ForAnyValue:)?(Null|(${COMPARISONS.join("|")})(IfExists)?)$`, "i");
const SHAPE = 'write it as { "StringEquals": { "key": "value" } }, where the value may be a list.';

export function* conditionFlaws(statement: Field): Iterable<Flaw> {
  const condition = statement.get("Condition");
  if (isNoMap(condition)) yield { at: condition, problem: "is not a map of operators.", fix: SHAPE };
  for (const [operator, tests] of condition.entries().filter(([, field]) => field.isPresent)) {
    if (!OPERATOR.test(operator)) {
      const fix = "use an operator such as StringEquals, StringLike, ArnLike or Bool. Null takes no IfExists.";
      yield { at: tests, problem: "is not a condition operator.", fix };
    } else if (isNoMap(tests)) {
      yield { at: tests, problem: "is not a map of condition keys.", fix: SHAPE };
    } else {
      for (const value of tests.entries().flatMap(([, values]) => valuesOf(values))) yield* valueFlaws(operator, value);
    }
  }
}

function* valueFlaws(operator: string, at: Field): Iterable<Flaw> {
  if (isMap(at.raw)) yield { at, problem: "is an object, which no condition compares.", fix: SHAPE };
  const text = at.string();
  if (operator.includes("IpAddress") && text && !text.includes("${") && !parseCidr(text) && !parseCidr(`${text}/32`)) {
    yield {
      at,
      problem: "is not an IP address or range.",
      fix: "give one address or CIDR block in each element.",
      error: "The policy failed legacy parsing",
    };
  }
}

function isNoMap(field: Field): boolean {
  return !field.isEmpty && !field.isUnknown && !isMap(field.raw);
}
