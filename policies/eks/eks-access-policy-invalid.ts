import type { eks } from "@pulumi/aws";
import { type Report, resourceRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { parseArn } from "../../domain/aws/arn";
import { written } from "../../domain/aws/component-argument";
import { eksRefuses } from "../../domain/eks/refusal";
import { accessPolicyAssociation } from "../../domain/eks/types";

type Inputs = Field<eks.AccessPolicyAssociationArgs>;

export const eksAccessPolicyInvalid = resourceRule({
  name: "eks-access-policy-invalid",
  summary: "A policy association needs the ARN of an EKS access policy, and namespaces only if it is scoped to them.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/access-policies.html",
  fix: "Use an ARN from `aws eks list-access-policies`, and list namespaces exactly when the scope's type is `namespace`.",
  notes: "The policy's name is not checked, since AWS adds policies.",
  reads: accessPolicyAssociation,
  check({ inputs }, report) {
    checkPolicyArn(inputs.get("policyArn"), report);
    checkScope(inputs, report);
  },
});

function checkPolicyArn(field: Field, report: Report): void {
  const text = field.string();
  if (text === undefined) return;
  const arn = parseArn(text);
  if (arn?.service === "eks" && arn.resource.startsWith("cluster-access-policy/")) return;
  const argument = written(field, { "eks.Cluster": "policyArn in accessEntries" });
  report({
    at: field,
    problem: `is ${arn?.service === "iam" ? "the ARN of an IAM policy, not" : "not the ARN"} of an EKS access policy.`,
    consequence: eksRefuses("The policyArn parameter format is not valid"),
    fix: `write ${argument} as arn:aws:eks::aws:cluster-access-policy/<name>, such as AmazonEKSViewPolicy.`,
  });
}

function checkScope(inputs: Inputs, report: Report): void {
  const type = inputs.get("accessScope", "type");
  const namespaces = inputs.get("accessScope", "namespaces");
  const argument = written(namespaces, { "eks.Cluster": "accessScope.namespaces in accessEntries" });
  if (type.is("namespace") && namespaces.isEmpty) {
    report({
      at: namespaces,
      problem: 'lists no namespace, although the scope\'s type is "namespace".',
      consequence: eksRefuses("At least 1 namespace must be provided if the type is set as namespace"),
      fix: `list the namespaces in ${argument}, or set the type to "cluster".`,
    });
  }
  if (type.is("cluster") && namespaces.items().some((namespace) => namespace.isPresent)) {
    report({
      at: namespaces,
      problem: 'is set, although the scope\'s type is "cluster".',
      consequence: eksRefuses("accessScope should not include namespaces if the type is not set as namespace"),
      fix: `remove ${argument}, or set the type to "namespace".`,
    });
  }
}
