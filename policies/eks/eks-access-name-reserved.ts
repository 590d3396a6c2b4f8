import { anyOf } from "../../core/graph/resource-type";
import { type Report, resourceRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { quote } from "../../core/values/path";
import { written } from "../../domain/aws/component-argument";
import { FIXED_NODE_TYPES } from "../../domain/eks/principals";
import { eksRefuses } from "../../domain/eks/refusal";
import { accessEntry, identityProviderConfig } from "../../domain/eks/types";

const RESERVED_PREFIXES = ["system:", "eks:", "aws:", "amazon:", "iam:"];

export const eksAccessNameReserved = resourceRule({
  name: "eks-access-name-reserved",
  summary: "An access entry or identity provider must not claim Kubernetes user or group names that EKS reserves.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/creating-access-entries.html",
  fix: "Use names of your own. In place of `system:masters`, associate `AmazonEKSClusterAdminPolicy` with the entry.",
  notes: "A user name with `{{SessionName}}` needs a colon before it, or a session's name could spell a reserved one.",
  reads: anyOf(accessEntry, identityProviderConfig),
  check(resource, report) {
    if (identityProviderConfig.matches(resource.type)) {
      checkClaimPrefix(resource.inputs.get("oidc", "usernamePrefix"), report);
      checkClaimPrefix(resource.inputs.get("oidc", "groupsPrefix"), report);
      return;
    }
    // An imported node entry holds the reserved names that EKS itself gave it.
    const type = resource.inputs.get("type").or("STANDARD");
    if (type.isUnknown || type.is(...FIXED_NODE_TYPES)) return;
    const advisory = type.isNot("STANDARD");
    for (const group of resource.inputs.get("kubernetesGroups").items()) checkGroup(group, advisory, report);
    checkUserName(resource.inputs.get("userName"), advisory, report);
  },
});

function reservedPrefix(name: Field): string | undefined {
  return RESERVED_PREFIXES.find((prefix) => name.string()?.startsWith(prefix));
}

function checkGroup(group: Field, advisory: boolean, report: Report): void {
  const prefix = reservedPrefix(group);
  if (!prefix) return;
  const instead = group.is("system:nodes", "system:bootstrappers")
    ? 'set type to "EC2_LINUX" for a node role'
    : "associate an access policy, such as AmazonEKSClusterAdminPolicy, or bind a group of your own";
  report({
    at: group,
    problem: `starts with the reserved prefix ${quote(prefix)}.`,
    consequence: eksRefuses(`is invalid, it cannot start with ${prefix}`),
    fix: `remove ${written(group, { "eks.Cluster": "the group from accessEntries" })}, and ${instead}.`,
    doubt: advisory && "the failure is not certain.",
  });
}

function checkUserName(name: Field, advisory: boolean, report: Report): void {
  const prefix = reservedPrefix(name);
  const argument = written(name, { "eks.Cluster": "username in accessEntries" });
  const [beforeSession = "", afterSession] = name.string()?.split("{{SessionName}}") ?? [];
  if (prefix) {
    report({
      at: name,
      problem: `starts with the reserved prefix ${quote(prefix)}.`,
      consequence: eksRefuses(`The username must not begin with ${prefix}`),
      fix: `choose another ${argument}, or leave it out so that EKS picks one.`,
      doubt: advisory && "the failure is not certain.",
    });
  } else if (afterSession !== undefined && !beforeSession.includes(":")) {
    report({
      at: name,
      problem: "has no colon before {{SessionName}}.",
      consequence: "EKS would refuse the entry at deploy.",
      fix: `write ${argument} as <prefix>:{{SessionName}}.`,
      doubt: advisory && "the failure is not certain.",
    });
  }
}

function checkClaimPrefix(prefix: Field, report: Report): void {
  if (!prefix.string()?.startsWith("system:")) return;
  report({
    at: prefix,
    problem: 'starts with the reserved prefix "system:".',
    consequence: eksRefuses("The prefix system: is reserved for Kubernetes system use"),
    fix: 'use a prefix of your own, such as "oidc:".',
    // Only the bare prefix has been seen refused.
    doubt: prefix.isNot("system:") && "the failure is not certain.",
  });
}
