// What admission webhooks and admission policies have in common: the requests that they match.
import type { input } from "@pulumi/kubernetes/types";
import type { Report } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { expectChoice, expectFilled, expectSet, expectUnique, expectWellFormed } from "../expect";
import { refused } from "../refusal";
import { qualifiedName } from "../syntax/names";
import { expectLabelSelector } from "./selectors";

type Matcher = Pick<
  input.admissionregistration.v1.MatchResources,
  "matchPolicy" | "namespaceSelector" | "objectSelector"
>;

export const ADMISSION_GROUP = "admissionregistration.k8s.io";
export const FAILURE_POLICIES = ["Fail", "Ignore"];

export function expectMatcher(matcher: Field<Matcher>, report: Report): void {
  expectChoice(matcher.get("matchPolicy"), report, ["Equivalent", "Exact"]);
  expectLabelSelector(matcher.get("namespaceSelector"), report);
  expectLabelSelector(matcher.get("objectSelector"), report);
}

export function expectMatchConditions(
  conditions: Field<input.admissionregistration.v1.MatchCondition>[],
  report: Report,
): void {
  const names = conditions.map((condition) => condition.get("name"));
  for (const name of names) expectWellFormed(name, report, qualifiedName);
  expectUnique(names, report);
  for (const condition of conditions) expectFilled(condition.get("expression"), report);
}

export function expectAdmissionRule(
  rule: Field<input.admissionregistration.v1.RuleWithOperations>,
  report: Report,
): void {
  if (!rule.isPresent) return;
  for (const key of ["operations", "apiGroups", "apiVersions"] as const) {
    const values = rule.each(key);
    expectSet(rule.get(key), report, 'list at least one value, or "*" for all.');
    if (values.length > 1 && values.some((value) => value.is("*"))) reportOverlap(rule.get(key), report);
  }
  for (const operation of rule.each("operations")) {
    expectChoice(operation, report, ["CREATE", "UPDATE", "DELETE", "CONNECT", "*"]);
  }
  const resources = rule.get("resources");
  expectSet(resources, report, 'list at least one resource, or "*" for all.');
  for (const value of [...rule.each("apiVersions"), ...resources.items()]) expectFilled(value, report);
  if (overlaps(resources.items().map((resource) => resource.string()))) reportOverlap(resources, report);
  expectChoice(rule.get("scope"), report, ["Cluster", "Namespaced", "*"]);
}

// The server's test depends on the order: it accepts ["pods", "*"] and refuses ["*", "pods"].
function overlaps(resources: (string | undefined)[]): boolean {
  if (resources.length > 1 && resources.includes("*/*")) return true;
  const lastWhole = resources.findLast((resource) => resource !== "" && !resource?.includes("/"));
  if (resources.includes("*") && lastWhole !== undefined && lastWhole !== "*") return true;
  const earlier = new Set<string | undefined>();
  for (const resource of resources) {
    const [name, subresource] = resource?.split("/") ?? [];
    if (subresource !== undefined && (earlier.has(`${name}/*`) || earlier.has(`*/${subresource}`))) return true;
    earlier.add(resource);
  }
  return false;
}

function reportOverlap(list: Field, report: Report): void {
  report({
    at: list,
    problem: "holds a wildcard beside a value that it covers.",
    consequence: refused("is present, must not specify"),
    fix: "keep either the wildcard or the values that it covers.",
  });
}
