import { cached } from "../../../core/cache";
import type { Resource } from "../../../core/graph/resource";
import type { Stack } from "../../../core/graph/stack";
import { stackRule } from "../../../core/rules";
import { quote } from "../../../core/values/path";
import { clashesAmong } from "../../../domain/aws/claims";
import { written } from "../../../domain/aws/component-argument";
import { vpcKey } from "../../../domain/aws/ec2/vpc-join";
import { referenceKey } from "../../../domain/aws/references";
import { accountKey, regionKey } from "../../../domain/aws/scope";
import { uniquelyNamed, type UniqueName, uniqueNames } from "../../../domain/aws/unique-names";
import { cluster } from "../../../domain/eks/types";

const SCOPES = {
  account: (_: Stack, resource: Resource) => accountKey(resource),
  region: (_: Stack, resource: Resource) => regionKey(resource),
  cluster: (stack: Stack, { inputs }: Resource) => referenceKey(stack, inputs.get("clusterName"), cluster),
  VPC: (stack: Stack, resource: Resource) =>
    resource.inputs.get("vpcId").isAbsent ? regionKey(resource) : vpcKey(stack, resource),
};

const clashes = cached((stack: Stack) => {
  const claims = stack.all(uniquelyNamed).flatMap((resource) => {
    const row = uniqueNames().get(resource.type) as UniqueName;
    const at = resource.inputs.get(row.input);
    const name = row.ignoresCase ? at.string()?.toLowerCase() : at.string();
    return name ? [{ ...row, at, key: [row.types[0], SCOPES[row.scope](stack, resource), name] }] : [];
  });
  return clashesAmong(stack, claims);
});

export const awsNameDuplicate = stackRule({
  name: "aws-name-duplicate",
  summary: "Two resources of one type cannot have the same physical name in one account, region, VPC or cluster.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/IAM/latest/APIReference/API_CreateRole.html",
  fix: "Give each resource its own name, or leave the name out so that Pulumi generates one.",
  notes: "Resources are compared only when their providers have the same credentials settings.",
  consequence: "AWS would refuse to create the second one.",
  reads: uniquelyNamed,
  check(resource, report, stack) {
    for (const { claim, holder, isCertain } of clashes(stack).get(resource) ?? []) {
      const name = written(claim.at, claim.argument ?? {});
      report({
        at: claim.at,
        problem: `is a duplicate: ${quote(holder.name)} already has the same name${claim.ignoresCase ? ", ignoring case," : ""} in this ${claim.scope}.`,
        error: claim.error,
        fix: `change ${name}, or declare the resource once and share it.`,
        doubt: !isCertain && "if their settings are the same AWS accepts both, and the two would manage one resource.",
      });
    }
  },
});
