import { type Fault, resourceRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { type Arn, parseArn } from "../../domain/aws/arn";
import { written } from "../../domain/aws/component-argument";
import { eksRefuses } from "../../domain/eks/refusal";
import { accessEntry } from "../../domain/eks/types";

const NOT_PRINCIPALS = ["group", "instance-profile", "policy"];
const NO_SUCH_PRINCIPAL = eksRefuses("The specified principalArn is invalid: invalid principal");

export const eksAccessEntryPrincipalInvalid = resourceRule({
  name: "eks-access-entry-principal-invalid",
  summary: "An access entry needs the full ARN of one IAM role or user, and not of a session or a service-linked role.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/creating-access-entries.html",
  fix: "Give the ARN as IAM shows it for the role or user, with its path.",
  notes: "A role of Identity Center or of an AWS service without its path is an advisory: only its name gives it away.",
  reads: accessEntry,
  check(entry, report) {
    const field = entry.inputs.get("principalArn");
    const text = field.string();
    const fault = text === undefined ? undefined : judge(parseArn(text), field);
    if (fault) report({ ...fault, at: field });
  },
});

function judge(arn: Arn | undefined, field: Field): Fault | undefined {
  const argument = written(field, { "eks.Cluster": "principalArn in accessEntries" });
  if (arn?.resource.startsWith("assumed-role/")) {
    return {
      problem: "is the ARN of an STS session (assumed-role), not of an IAM role.",
      consequence: eksRefuses("The principalArn parameter format is not valid"),
      fix: `set ${argument} to the role's own ARN, which aws.iam.getSessionContext returns as issuerArn.`,
    };
  }
  const isIdentity = arn && ["iam", "sts"].includes(arn.service);
  if (!isIdentity || NOT_PRINCIPALS.some((kind) => arn.resource.startsWith(`${kind}/`))) {
    return {
      problem: "is not the ARN of an IAM role or user.",
      consequence:
        "EKS would refuse the entry at deploy: a group, an instance profile or a bare name is not a principal.",
      fix: `set ${argument} to an ARN of the form arn:aws:iam::<account>:role/<name>.`,
    };
  }
  if (/[*?]/.test(`${arn.account}${arn.resource.split("/").at(-1)}`)) {
    return {
      problem: "holds a wildcard.",
      consequence: "EKS would refuse the entry at deploy: it must name one principal that exists.",
      fix: `set ${argument} to the exact ARN; aws.iam.getRoles finds a role by a pattern.`,
    };
  }
  if (/^role\/(aws-service-role\/|AWSServiceRoleFor)/.test(arn.resource)) {
    const hasPath = arn.resource.startsWith("role/aws-service-role/");
    return {
      problem: "names a service-linked role.",
      consequence: hasPath
        ? eksRefuses("not allowed to modify access entries with a principalArn value of a Service Linked Role")
        : NO_SUCH_PRINCIPAL,
      fix: "remove the entry, and map the role in the aws-auth ConfigMap if its service does not add an entry itself.",
      doubt: !hasPath && "the failure is not certain.",
    };
  }
  if (!arn.resource.startsWith("role/AWSReservedSSO_")) return undefined;
  return {
    problem: "names an Identity Center (SSO) role without its path, which only aws-auth wants left out.",
    consequence: NO_SUCH_PRINCIPAL,
    fix: `set ${argument} to the role's full ARN, whose path starts with /aws-reserved/sso.amazonaws.com/.`,
    doubt: "the failure is not certain.",
  };
}
