// The metrics of a HorizontalPodAutoscaler, in the form of autoscaling/v2.
import type { input } from "@pulumi/kubernetes/types";
import type { Report } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { oneOf } from "../../../core/wording";
import { expectChoice, expectFilled, expectNotBoth, expectRange, expectUnset, expectWellFormed } from "../expect";
import { refused } from "../refusal";
import { dnsLabel, pathSegment } from "../syntax/names";
import { containerResource, expectAmount } from "../syntax/resource-names";

type Metric = input.autoscaling.v2.MetricSpec;
type Target = input.autoscaling.v2.MetricTarget;

/** Each type of metric, with the field that describes it and the amounts that its target may state. */
const SOURCES = [
  { type: "Resource", key: "resource", amounts: ["averageUtilization", "averageValue"] },
  { type: "ContainerResource", key: "containerResource", amounts: ["averageUtilization", "averageValue"] },
  { type: "Pods", key: "pods", amounts: ["averageValue"] },
  { type: "Object", key: "object", amounts: ["value", "averageValue"] },
  { type: "External", key: "external", amounts: ["value", "averageValue"] },
] as const;
type Source = (typeof SOURCES)[number];

export function expectMetric(metric: Field<Metric>, report: Report): void {
  const types = SOURCES.map(({ type }) => type);
  expectChoice(metric.get("type"), report, types, { mayGrow: true });
  const chosen = SOURCES.find(({ type }) => metric.get("type").is(type));
  if (!chosen) return;
  if (metric.get(chosen.key).isAbsent) {
    report({
      at: metric.get(chosen.key),
      problem: `is not set, but the metric's type is ${chosen.type}.`,
      consequence: refused("must populate information for the given metric source"),
      fix: "describe the metric there, or change the type.",
    });
    return;
  }
  for (const { key } of SOURCES.filter((source) => source !== chosen)) {
    expectUnset(
      metric.get(key),
      report,
      `the metric's type is ${chosen.type}`,
      "must populate the given metric source only",
    );
  }
  expectTarget(metric.get(chosen.key, "target"), chosen, report);
  expectFilled(metric.get("resource", "name"), report);
  expectWellFormed(metric.get("containerResource", "name"), report, containerResource);
  expectWellFormed(metric.get("containerResource", "container"), report, dnsLabel);
  for (const key of ["pods", "object", "external"] as const) {
    expectWellFormed(metric.get(key, "metric", "name"), report, pathSegment);
  }
  expectObjectReference(metric.get("object", "describedObject"), report);
}

export function expectObjectReference(
  reference: Field<input.autoscaling.v2.CrossVersionObjectReference>,
  report: Report,
): void {
  expectWellFormed(reference.get("kind"), report, pathSegment);
  expectWellFormed(reference.get("name"), report, pathSegment);
}

function expectTarget(target: Field<Target>, { type, amounts }: Source, report: Report): void {
  if (!target.isPresent) return;
  expectChoice(target.get("type"), report, ["Utilization", "Value", "AverageValue"], { mayGrow: true });
  expectRange(target.get("averageUtilization"), report, 1, Infinity, "must be greater than 0");
  expectAmount(target.get("value"), report, "above zero");
  expectAmount(target.get("averageValue"), report, "above zero");
  if (amounts.every((amount) => target.get(amount).isAbsent)) {
    report({
      at: target,
      problem: `states no amount that a metric of type ${type} can use.`,
      consequence: refused("Required value"),
      fix: `set ${oneOf(amounts)}.`,
    });
  }
  const [first, second] = amounts;
  if (second && type !== "Object") expectNotBoth(target.get(first), target.get(second), report, "may not set both");
}
