import { type Report, resourceRule, type Syntax } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { eksRefuses } from "../../domain/eks/refusal";
import { podIdentityAssociation } from "../../domain/eks/types";
import { dnsLabel, dnsSubdomain } from "../../domain/kubernetes/syntax/names";

export const eksPodIdentityInvalid = resourceRule({
  name: "eks-pod-identity-invalid",
  summary:
    "A Pod Identity association names one service account exactly, and takes a policy only without session tags.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/APIReference/API_CreatePodIdentityAssociation.html",
  fix: "Give the plain names of the namespace and the service account, and set `disableSessionTags` beside a `policy`.",
  reads: podIdentityAssociation,
  check({ inputs }, report) {
    checkName(inputs.get("namespace"), dnsLabel, report);
    checkName(inputs.get("serviceAccount"), dnsSubdomain, report);

    const policy = inputs.get("policy");
    const withoutTags = inputs.get("disableSessionTags").or(false);
    if (policy.isPresent && !policy.isEmpty && withoutTags.is(false)) {
      report({
        at: withoutTags,
        problem: "is not true, although policy is set.",
        consequence: eksRefuses("When policy is specified, disableSessionTags must be set to true"),
        fix: "set it to true, or move the policy's limits into the role.",
      });
    }
  },
});

function checkName(field: Field, syntax: Syntax, report: Report): void {
  const name = field.string();
  if (name === undefined || syntax.accepts(name)) return;
  report({
    at: field,
    problem: `is not ${syntax.name}.`,
    consequence: eksRefuses(`The parameter ${field.path} contains invalid characters`),
    fix: `use ${syntax.rule}, with no wildcard and no "namespace/" in front.`,
  });
}
