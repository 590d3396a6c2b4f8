// One view of the three ways to declare a security group rule.
import type { ec2, vpc } from "@pulumi/aws";
import type { Resource } from "../../../core/graph/resource";
import { anyOf, resourceType } from "../../../core/graph/resource-type";
import type { Field } from "../../../core/values/field";
import { securityGroup } from "../types";

export const classicRule = resourceType<ec2.SecurityGroupRuleArgs>("aws:ec2/securityGroupRule:SecurityGroupRule");
const ingressRule = resourceType<vpc.SecurityGroupIngressRuleArgs>(
  "aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule",
);
const egressRule = resourceType<vpc.SecurityGroupEgressRuleArgs>(
  "aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule",
);
export const vpcRule = anyOf(ingressRule, egressRule);
export const ruleHolder = anyOf(securityGroup, classicRule, vpcRule);

export interface GroupRule {
  /** The inline block, or the inputs of the rule's own resource. */
  readonly at: Field;
  readonly isInline: boolean;
  readonly direction: string | undefined;
  readonly protocol: Field;
  /** Each holds one peer or a list of them. */
  readonly peers: { readonly ipv4: Field; readonly ipv6: Field; readonly prefixList: Field; readonly group: Field };
}

export function groupRulesOf(resource: Resource): GroupRule[] {
  if (resource.is(vpcRule)) {
    const at = resource.inputs;
    const peers = {
      ipv4: at.get("cidrIpv4"),
      ipv6: at.get("cidrIpv6"),
      prefixList: at.get("prefixListId"),
      group: at.get("referencedSecurityGroupId"),
    };
    const direction = ingressRule.matches(resource.type) ? "ingress" : "egress";
    return [{ at, isInline: false, direction, protocol: at.get("ipProtocol"), peers }];
  }
  if (resource.is(classicRule)) {
    const at = resource.inputs;
    return [listingRule(at, at.get("type").string(), at.get("sourceSecurityGroupId"))];
  }
  if (!resource.is(securityGroup)) return [];
  return (["ingress", "egress"] as const).flatMap((direction) =>
    resource.inputs.each(direction).map((at) => listingRule(at, direction, at.get("securityGroups"))),
  );
}

function listingRule(at: Field, direction: string | undefined, group: Field): GroupRule {
  const peers = {
    ipv4: at.get("cidrBlocks"),
    ipv6: at.get("ipv6CidrBlocks"),
    prefixList: at.get("prefixListIds"),
    group,
  };
  return { at, isInline: at.steps.length > 0, direction, protocol: at.get("protocol"), peers };
}

const PROTOCOL_NAMES = new Map([
  ["-1", "all"],
  ["1", "icmp"],
  ["6", "tcp"],
  ["17", "udp"],
  ["58", "icmpv6"],
]);

/** The protocol's name in lower case, or its number if EC2 has no name for it. */
export function protocolOf({ protocol }: GroupRule): string | undefined {
  const text = protocol.string()?.toLowerCase() ?? protocol.number()?.toString();
  return text && (PROTOCOL_NAMES.get(text) ?? text);
}
