import { typesWhere } from "../../../core/graph/resource-type";
import { resourceRule } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { quote } from "../../../core/values/path";
import { oneOf } from "../../../core/wording";
import { written } from "../../../domain/aws/component-argument";
import { type Bounds, fieldsAt, type Limit, limitsByType, limitsTable } from "../../../domain/aws/limits";

interface Breach {
  readonly problem: string;
  /** Follows "use". */
  readonly wanted: string;
}

/** Such as "at most 63", if the amount is known to break that bound. */
function brokenBound(amount: number | undefined, { min = -Infinity, max = Infinity }: Bounds = {}): string | undefined {
  if (amount === undefined) return undefined;
  if (amount < min) return `at least ${min}`;
  return amount > max ? `at most ${max}` : undefined;
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]/g, "");
}

function textBreach(text: string, limit: Limit): Breach | undefined {
  const length = brokenBound(Array.from(text).length, limit.length);
  if (length)
    return { problem: `must have a length of ${length} characters.`, wanted: `a text of ${length} characters` };

  const form = limit.form === undefined ? undefined : limitsTable().forms[limit.form];
  if (form && !new RegExp(form.pattern, "u").test(text)) {
    return { problem: "has characters or a form that AWS does not allow.", wanted: form.wants };
  }

  const values = limit.oneOf ?? limit.spelling ?? [];
  if (values.includes(text)) return undefined;
  const meant = values.find((value) => lettersOf(value) === lettersOf(text));
  if (meant) return { problem: "is not spelt the way AWS spells it.", wanted: quote(meant) };
  return limit.oneOf && { problem: "is none of the allowed values.", wanted: oneOf(values.map(quote)) };
}

function breachOf(field: Field, limit: Limit): Breach | undefined {
  const range = brokenBound(field.number(), limit.range);
  if (range) return { problem: "is out of range.", wanted: `a number of ${range}` };

  // Most lists are sets to the provider, which drops repeats. An unknown element may be one, or may not.
  const elements = field.list();
  const fewest = elements && new Set(elements.flatMap((item) => (item.isPresent ? [item.raw] : []))).size;
  const { min, max } = limit.count ?? {};
  const count = brokenBound(elements?.length, { min }) ?? brokenBound(fewest, { max });
  if (count) return { problem: `must have ${count} elements.`, wanted: `a list of ${count} elements` };

  // The provider reads an empty string as unset.
  const text = field.string();
  return text ? textBreach(text, limit) : undefined;
}

export const awsInputInvalid = resourceRule({
  name: "aws-input-invalid",
  summary: "An input must keep to the length, range, form or set of values that its AWS API allows.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/APIReference/API_Operations.html",
  fix: "Change the input so that it keeps to the limit that the finding names.",
  notes:
    "The limits, each with its source, are in `data/aws-limits.json`. They cover EKS, IAM, security groups and load " +
    "balancers, and include a name given where an ARN is wanted and the reverse. Where AWS may add values to a set, " +
    "only another spelling of a known value is refused, such as `spot` for `SPOT`. The path of a service-linked role is an advisory, since an imported role may have it.",
  reads: typesWhere("the types in data/aws-limits.json", (type) => type.startsWith("aws:") && limitsByType().has(type)),
  check({ type, inputs }, report) {
    for (const limit of limitsByType().get(type) ?? []) {
      for (const field of fieldsAt(inputs, limit.path)) {
        const breach = breachOf(field, limit);
        if (!breach) continue;
        report({
          at: field,
          problem: breach.problem,
          consequence: `The provider or AWS would refuse the resource${limit.error ? ` ("${limit.error}")` : ""}.`,
          fix: `for ${written(field, limit.argument ?? {})}, use ${breach.wanted}.`,
          doubt: limit.isForNewOnly && "the failure is not certain.",
        });
      }
    }
  },
});
