import { type Report, resourceRule, type Syntax } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { written } from "../../domain/aws/component-argument";
import { eksRefuses } from "../../domain/eks/refusal";
import { fargateProfile } from "../../domain/eks/types";
import { dnsLabel, labelValue, qualifiedName } from "../../domain/kubernetes/syntax/names";

const DEFAULT_QUOTA = 5;
const BAD_LABEL = "Selector label provided is invalid";

export const eksFargateProfileInvalid = resourceRule({
  name: "eks-fargate-profile-invalid",
  summary:
    "A Fargate profile's name must not start with eks-, and its selectors must hold valid namespaces and labels.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/fargate-profile.html",
  fix: "Rename the profile, and write selectors with Kubernetes names and the wildcards `*` and `?` only.",
  notes: "More than five selectors, or five labels in one, is an advisory: an account can have those quotas raised.",
  reads: fargateProfile,
  check(profile, report) {
    const name = profile.inputs.get("fargateProfileName");
    // An automatic name is the logical name, a hyphen and a random suffix.
    if (name.or(`${profile.name}-`).string()?.startsWith("eks-")) {
      report({
        at: name,
        problem: 'starts with "eks-", or would when it is made from the logical name.',
        consequence: eksRefuses("The fargate profile name starts with the reserved prefix: 'eks-'"),
        fix: 'set fargateProfileName to a name that does not start with "eks-".',
      });
    }
    const selectors = profile.inputs.get("selectors");
    if (selectors.items().length > DEFAULT_QUOTA) {
      report({
        at: selectors,
        problem: `has more than ${DEFAULT_QUOTA} selectors, the default quota.`,
        consequence: eksRefuses("Request contains more than 5 Selectors"),
        fix: "split the profile, or match several namespaces with a wildcard.",
        doubt: "the failure is not certain.",
      });
    }
    for (const selector of selectors.items()) {
      const namespace = selector.get("namespace");
      checkPattern(namespace, namespace.string(), dnsLabel, "The namespace provided is invalid", report);
      checkLabels(selector.get("labels"), report);
    }
  },
});

function checkLabels(labels: Field, report: Report): void {
  for (const [key, value] of labels.entries()) {
    checkPattern(value.withKeyHidden(), key, qualifiedName, BAD_LABEL, report);
    checkPattern(value, value.string(), labelValue, BAD_LABEL, report);
  }
  if (labels.entries().length <= DEFAULT_QUOTA) return;
  report({
    at: labels,
    problem: `has more than ${DEFAULT_QUOTA} labels, the default quota.`,
    consequence: "EKS would refuse the profile at deploy, unless the account has a higher quota.",
    fix: "select the pods by fewer labels.",
    doubt: "the failure is not certain.",
  });
}

function checkPattern(at: Field, pattern: string | undefined, syntax: Syntax, error: string, report: Report): void {
  if (pattern === undefined || syntax.accepts(pattern.replace(/[*?]/g, "a"))) return;
  report({
    at,
    problem: `${syntax === qualifiedName ? "has a key that is" : "is"} not ${syntax.name}, even allowing for * and ?.`,
    consequence: eksRefuses(error),
    fix: `in ${written(at, { "eks.Cluster": "fargate.selectors" })}, use ${syntax.rule}.`,
  });
}
