import type { Resource } from "../../core/graph/resource";
import { anyOf } from "../../core/graph/resource-type";
import type { Stack } from "../../core/graph/stack";
import { type Report, stackRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { quote } from "../../core/values/path";
import { parseArn } from "../../domain/aws/arn";
import { written } from "../../domain/aws/component-argument";
import { referent } from "../../domain/aws/references";
import { role } from "../../domain/aws/types";
import { isInOtherAccount } from "../../domain/eks/account";
import {
  type AccessEntry,
  computeUsing,
  entryOf,
  FIXED_NODE_TYPES,
  iamPrincipal,
  NODE_TYPES,
} from "../../domain/eks/principals";
import { eksRefuses } from "../../domain/eks/refusal";
import { accessEntry, accessPolicyAssociation } from "../../domain/eks/types";

export const eksAccessEntryTypeConflict = stackRule({
  name: "eks-access-entry-type-conflict",
  summary: "An access entry for nodes names a role of the cluster's account, and takes no groups, user name or policy.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/creating-access-entries.html",
  fix: "Give a node entry only its role and its type. Use a `STANDARD` entry for every other principal.",
  notes:
    "Names that start with `system:` or `eks:` are an advisory, since an imported node entry holds those that EKS gave it. So is a `STANDARD` entry for the role of a managed node group or Fargate profile.",
  reads: anyOf(accessEntry, accessPolicyAssociation),
  check(resource, report, stack) {
    if (resource.is(accessPolicyAssociation)) {
      checkAssociation(resource, report, stack);
      return;
    }
    checkNames(resource, report);
    checkPrincipal(resource, report, stack);
    checkStandard(resource, report, stack);
  },
});

function typeAmong(entry: AccessEntry, types: readonly string[]): string | undefined {
  return types.find((type) => entry.inputs.get("type").is(type));
}

function checkNames(entry: AccessEntry, report: Report): void {
  const type = typeAmong(entry, FIXED_NODE_TYPES);
  if (!type) return;
  const forbid = (field: Field, names: Field[], apiName: string): void => {
    if (!names.some((name) => name.string())) return;
    report({
      at: field,
      problem: `is set on an entry of type ${type}.`,
      consequence: eksRefuses(`setting ${apiName} is not allowed`),
      fix: `remove ${written(field, { "eks.Cluster": `${apiName} from this one of the accessEntries` })}; EKS sets it for nodes.`,
      doubt:
        names.every((name) => name.isUnknown || /^(system|eks):/.test(name.string() ?? "")) &&
        "the failure is not certain.",
    });
  };
  const groups = entry.inputs.get("kubernetesGroups");
  const userName = entry.inputs.get("userName");
  forbid(groups, groups.items(), "kubernetesGroups");
  forbid(userName, [userName], "username");
}

function checkPrincipal(entry: AccessEntry, report: Report, stack: Stack): void {
  const type = typeAmong(entry, NODE_TYPES);
  if (!type) return;
  const arn = entry.inputs.get("principalArn");
  const named = parseArn(arn.string())?.resource;
  const isUser = named ? /^(user\/|root$)/.test(named) : referent(stack, arn, iamPrincipal)?.is(role) === false;
  if (isUser) {
    report({
      at: arn,
      problem: `names a user, but an entry of type ${type} is for nodes.`,
      consequence: eksRefuses("AccessEntry principalArn must be IAM role"),
      fix: 'give the ARN of the nodes\' role, or set type to "STANDARD".',
    });
  } else if (isInOtherAccount(stack, arn)) {
    report({
      at: arn,
      problem: `names another account than the cluster's, on an entry of type ${type}.`,
      consequence: eksRefuses("AccessEntry principalArn must be from the same account as the cluster"),
      fix: "give the ARN of a node role in the cluster's account.",
    });
  }
}

function checkStandard(entry: AccessEntry, report: Report, stack: Stack): void {
  const type = entry.inputs.get("type");
  const [compute] = type.or("STANDARD").is("STANDARD") ? computeUsing(stack, entry) : [];
  if (!compute) return;
  report({
    at: type,
    problem: `makes a STANDARD entry for the role that ${quote(compute.name)} runs nodes with.`,
    consequence: "The nodes would lack the system:nodes group, and fail to join the cluster.",
    fix: "remove the entry, since EKS makes one of the right type, and give people a role of their own.",
    doubt: "the failure is not certain.",
  });
}

function checkAssociation(association: Resource, report: Report, stack: Stack): void {
  const entry = entryOf(stack, association);
  const type = entry && typeAmong(entry, FIXED_NODE_TYPES);
  if (!type) return;
  report({
    at: association.inputs.get("principalArn"),
    problem: `belongs to the access entry ${quote(entry.name)}, whose type ${type} takes no access policy.`,
    consequence: eksRefuses('This operation can only be performed on Access Entries with a type of "STANDARD"'),
    fix: "remove this association, since nodes get their permissions from the type, or make the entry STANDARD.",
  });
}
