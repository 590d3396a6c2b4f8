import { cached } from "../../../core/cache";
import { groupBy, repeats } from "../../../core/collections";
import type { Resource } from "../../../core/graph/resource";
import { anyResource } from "../../../core/graph/resource-type";
import type { Stack } from "../../../core/graph/stack";
import { stackRule } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { quote } from "../../../core/values/path";
import { type GroupRule, groupRulesOf, protocolOf, ruleHolder } from "../../../domain/aws/ec2/security-group-rules";
import { isDeployed } from "../../../domain/aws/history";
import { valuesOf } from "../../../domain/aws/iam/policy-document";
import { referenceKey } from "../../../domain/aws/references";
import { securityGroup } from "../../../domain/aws/types";

/** An unknown with other edges, such as a cluster's, may be the id of a group that the stack does not show. */
function groupKey(stack: Stack, id: Field): string | undefined {
  const isMixed =
    id.isUnknown && stack.sources(id, anyResource).some((source) => !source.is(securityGroup) && !source.isComponent);
  return isMixed ? undefined : referenceKey(stack, id, securityGroup);
}

function ownerKey(stack: Stack, holder: Resource): string | undefined {
  return securityGroup.matches(holder.type) ? holder.urn : groupKey(stack, holder.inputs.get("securityGroupId"));
}

/** One key for each permission that the rule grants: EC2 keeps one for each peer. */
function permissionsOf(stack: Stack, rule: GroupRule): string[] {
  const { at, direction, peers } = rule;
  const owner = ownerKey(stack, at.resource);
  const protocol = protocolOf(rule);
  const ports = protocol === "all" ? [] : [at.get("fromPort").number(), at.get("toPort").number()];
  if ([owner, direction, protocol, ...ports].includes(undefined)) return [];
  const peerKeys = [
    ...[peers.ipv4, peers.ipv6, peers.prefixList].flatMap(valuesOf).map((peer) => peer.string()),
    ...valuesOf(peers.group).map((peer) => groupKey(stack, peer)),
    at.get("self").is(true) ? owner : undefined,
  ];
  return peerKeys.flatMap((peer) => (peer ? JSON.stringify([owner, direction, protocol, ports, peer]) : []));
}

/** Under `ignoreChanges` a group shows the rules that it last saw, which may be those of the standalone resources. */
function managedRulesOf(holder: Resource): GroupRule[] {
  const ignored = holder.options.ignoreChanges ?? [];
  return groupRulesOf(holder).filter(
    ({ at }) => !ignored.some((path) => path === "*" || path.startsWith(String(at.steps[0]))),
  );
}

/** The provider merges inline rules, and sends a permission twice only under two descriptions. */
function areMerged(first: Field, repeat: Field): boolean {
  if (repeat.steps.length === 0) return false;
  const [one, other] = [first, repeat].map((at) => at.get("description").or("").string());
  return one === undefined || other === undefined || one === other;
}

const duplicates = cached((stack: Stack) => {
  const rules = stack.all(ruleHolder).flatMap(managedRulesOf);
  // Inline rules come first, because the group exists before its standalone rules.
  rules.sort((a, b) => b.at.steps.length - a.at.steps.length);
  const permissions = rules.flatMap((rule) => permissionsOf(stack, rule).map((key) => ({ at: rule.at, key })));
  const found = repeats(permissions, ({ key }) => key).filter(({ first, repeat }) => !areMerged(first.at, repeat.at));
  return groupBy(found, ({ repeat }) => repeat.at.resource);
});

export const awsSecurityGroupRuleConflict = stackRule<unknown>({
  name: "aws-security-group-rule-conflict",
  summary: "A security group can hold a permission only once, and inline rules do not mix with standalone ones.",
  level: "mandatory",
  stage: "deploy",
  source: "https://www.pulumi.com/registry/packages/aws/api-docs/ec2/securitygroup/",
  fix: "Declare each permission once, and declare all of a group's rules as resources of their own.",
  notes:
    "A permission is a direction, a protocol, a port range and one peer. Its description does not count. Inline and " +
    "standalone rules that differ are an advisory: they deploy, and fight after a refresh. So is a permission that an existing group and an existing rule both list, as after an import.",
  reads: ruleHolder,
  check(holder, report, stack) {
    const repeated = duplicates(stack).get(holder) ?? [];
    for (const { first, repeat } of repeated) {
      const place = `${first.at.path && `the inline rule ${first.at.path} of `}${quote(first.at.resource.name)}`;
      const isWithinOne = first.at.resource === holder;
      report({
        at: repeat.at,
        problem: `${repeat.at.path ? "is" : "The rule is"} a duplicate of a permission that ${place} already grants in the same security group.`,
        consequence: `EC2 would refuse it${isWithinOne ? "" : ' ("InvalidPermission.Duplicate")'}.`,
        fix: "keep one rule for each protocol, port range and peer.",
        // An import of a group and of its rules lists each permission twice.
        doubt:
          !isWithinOne &&
          first.at.path !== "" &&
          [first.at.resource, holder].every((one) => isDeployed(stack, one)) &&
          "the failure is not certain.",
      });
    }

    const group = stack.get(ownerKey(stack, holder));
    if (!group || group === holder || repeated.length > 0) return;
    const direction = groupRulesOf(holder)[0]?.direction;
    if (!managedRulesOf(group).some((rule) => rule.direction === direction)) return;
    report({
      at: group.inputs.get(String(direction)),
      problem: "has inline rules, and the group also has standalone rules in that direction.",
      consequence: "After a refresh, the next update of the group would revoke the standalone ones.",
      fix: "move the inline rules into aws.vpc.SecurityGroupIngressRule or SecurityGroupEgressRule resources.",
      doubt: "the failure is not certain.",
    });
  },
});
