import { type Report, resourceRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { parseArn } from "../../domain/aws/arn";
import { written } from "../../domain/aws/component-argument";
import { canonicalArn, hasGroup, mappingLists, settingOf } from "../../domain/eks/aws-auth";
import { configMap } from "../../domain/kubernetes/objects/common-kinds";

const NEVER_MATCHES =
  'The mapping would never match, so its nodes could not join and its users would get "Unauthorized".';
const ARGUMENTS = { mapRoles: "roleMappings or instanceRoles", mapUsers: "userMappings" };
const PRINCIPAL = /^(iam:(root$|(role|user)\/[^*]+$)|sts:federated-user\/)/;

export const eksAwsAuthMappingInvalid = resourceRule({
  name: "eks-aws-auth-mapping-invalid",
  summary: "A mapping in aws-auth must name a role or user by an ARN that can match, and give nodes their identity.",
  level: "advisory",
  whyAdvisory: "the failure is not certain.",
  stage: "runtime",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/auth-configmap.html#aws-auth-users",
  fix: "Use the role's own ARN with its path left out. Map nodes to system:node:{{EC2PrivateDNSName}} in system:nodes.",
  notes: "An ARN with a path passes when the same role is also listed without it.",
  reads: configMap,
  check(object, report) {
    for (const { key, arnKey, field, mappings = [] } of mappingLists(object)) {
      const place = written(field, { "eks.Cluster": ARGUMENTS[key] });
      const listed = new Set(mappings.map((mapping) => settingOf(mapping, arnKey).string()?.toLowerCase()));
      for (const mapping of mappings) {
        const arn = settingOf(mapping, arnKey);
        const fault = arnFault(arn.string(), listed);
        if (fault)
          report({ at: arn, problem: fault.problem, consequence: NEVER_MATCHES, fix: `in ${place}, ${fault.fix}` });
        checkNodeIdentity(mapping, report);
      }
    }
  },
});

function arnFault(
  text: string | undefined,
  listed: Set<string | undefined>,
): { problem: string; fix: string } | undefined {
  if (!text) return undefined;
  const arn = parseArn(text);
  const useRole = "use the ARN of the role itself, arn:aws:iam::ACCOUNT:role/NAME.";
  if (arn?.resource.startsWith("instance-profile/"))
    return { problem: "is the ARN of an instance profile.", fix: useRole };
  if (arn?.resource.startsWith("assumed-role/")) return { problem: "is the ARN of a role's session.", fix: useRole };
  if (!arn || arn.region || !/^\d{12}$/.test(arn.account) || !PRINCIPAL.test(`${arn.service}:${arn.resource}`)) {
    return { problem: "is not the ARN of one IAM role or user.", fix: "list each role or user by its whole ARN." };
  }
  if (!arn.resource.startsWith("role/") || listed.has(canonicalArn(text))) return undefined;
  return { problem: "includes the role's path.", fix: "leave the path out: arn:aws:iam::ACCOUNT:role/NAME." };
}

function checkNodeIdentity(mapping: Field, report: Report): void {
  const username = settingOf(mapping, "username");
  const groups = settingOf(mapping, "groups");
  const isNamedAsNode = username.string()?.startsWith("system:node:") === true;
  const consequence = "The API server would not take these kubelets for nodes, so they could not join the cluster.";
  if (isNamedAsNode && (groups.isAbsent || groups.list()) && !hasGroup(mapping, "system:nodes")) {
    report({
      at: groups,
      problem: "lacks system:nodes, in a node's mapping.",
      consequence,
      fix: "list system:bootstrappers and system:nodes.",
    });
  }
  const isPerNode = isNamedAsNode && /\{\{\w+\}\}/.test(username.string() ?? "");
  if (hasGroup(mapping, "system:nodes") && !hasGroup(mapping, "system:masters") && !isPerNode) {
    const fix = "set it to system:node:{{EC2PrivateDNSName}}, with both pairs of braces.";
    report({ at: username, problem: "does not give each node its own name.", consequence, fix });
  }
}
