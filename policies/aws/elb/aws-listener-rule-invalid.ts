import { repeats } from "../../../core/collections";
import { resourceRule } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { allOf } from "../../../core/wording";
import { checkActions } from "../../../domain/aws/elb/listener-actions";
import { listenerRule } from "../../../domain/aws/elb/load-balancers";

const SINGLE_KINDS = ["hostHeader", "httpRequestMethod", "pathPattern", "sourceIp"];
const KINDS = [...SINGLE_KINDS, "httpHeader", "queryStrings"];
const MOST_VALUES = 5;
const PRIORITIES = { last: 50_000, ofDefaultRule: 99_999 };
const consequence = "The provider or Elastic Load Balancing would refuse the listener rule.";

/** Repeats count once, since the provider drops them. */
function valueCount(condition: Field): number {
  const values = KINDS.flatMap((kind) => condition.get(kind, "values").items());
  return new Set(values.flatMap((value) => value.string() ?? [])).size;
}

export const awsListenerRuleInvalid = resourceRule({
  name: "aws-listener-rule-invalid",
  summary: "A listener rule needs a priority in range, at most five condition values and one routing action.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_RuleCondition.html",
  fix: "Put each kind of condition in one element of `conditions`, and split a rule that has too many values.",
  reads: listenerRule,
  check(rule, report) {
    checkActions(rule, report);
    const priority = rule.inputs.get("priority");
    const place = priority.number() ?? 1;
    if (place < 1 || (place > PRIORITIES.last && place !== PRIORITIES.ofDefaultRule)) {
      report({
        at: priority,
        problem: "is out of range.",
        consequence,
        fix: `use a number from 1 to ${PRIORITIES.last}.`,
      });
    }

    const all = rule.inputs.get("conditions");
    // Equal elements are one to the provider.
    const conditions: Field[] = [...new Map(all.items().map((item) => [JSON.stringify(item.raw), item])).values()];
    const kindsOf = (condition: Field): string[] =>
      KINDS.filter((kind) => condition.get(kind).isPresent && !condition.get(kind).isEmpty);
    for (const condition of conditions.filter((item) => kindsOf(item).length > 1)) {
      const fix = "give each its own element of conditions.";
      report({ at: condition, problem: `has ${allOf(kindsOf(condition))} in one condition.`, consequence, fix });
    }
    const singleKindOf = (condition: Field): string | undefined =>
      condition.isSettled ? kindsOf(condition).find((kind) => SINGLE_KINDS.includes(kind)) : undefined;
    for (const { first, repeat } of repeats(conditions, singleKindOf)) {
      const fix = `move its values into ${first.path}, where any one of them is a match.`;
      report({ at: repeat, problem: `is a second ${singleKindOf(repeat)} condition.`, consequence, fix });
    }
    if (conditions.map(valueCount).reduce((sum, count) => sum + count, 0) > MOST_VALUES) {
      report({
        at: all,
        problem: `has more than ${MOST_VALUES} condition values in all.`,
        consequence,
        fix: "split the values among several rules, or use wildcards.",
      });
    }
  },
});
