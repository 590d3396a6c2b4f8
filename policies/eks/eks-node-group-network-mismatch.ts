import type { Resource } from "../../core/graph/resource";
import { resourceType } from "../../core/graph/resource-type";
import type { Stack } from "../../core/graph/stack";
import { type Fault, type Report, stackRule } from "../../core/rules";
import { quote } from "../../core/values/path";
import { reachOf } from "../../domain/aws/ec2/routing";
import { vpcOf } from "../../domain/aws/ec2/vpc-join";
import { referents } from "../../domain/aws/references";
import { securityGroup, vpcEndpoint } from "../../domain/aws/types";
import { clusterOfGroup, type NodeGroup } from "../../domain/eks/capacity";
import type { Cluster } from "../../domain/eks/cluster-join";
import { clusterVpc, ipFamily, listedSubnets, type Subnet } from "../../domain/eks/cluster-network";
import { familyOf } from "../../domain/eks/instance-family";
import { groupArgument } from "../../domain/eks/node-arguments";
import { instanceTypesOf, parseAmiType, templateOf } from "../../domain/eks/node-image";
import { eksRefuses, NODES_FAIL_TO_JOIN } from "../../domain/eks/refusal";
import { nodeGroup } from "../../domain/eks/types";

const dhcpOptions = resourceType("aws:ec2/vpcDhcpOptionsAssociation:VpcDhcpOptionsAssociation");
const egressRule = resourceType(
  "aws:ec2/securityGroupRule:SecurityGroupRule",
  "aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule",
);

export const eksNodeGroupNetworkMismatch = stackRule({
  name: "eks-node-group-network-mismatch",
  summary: "A managed node group's subnets and instances must be able to reach its cluster's network.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/network-reqs.html",
  fix: "Use subnets of the cluster's VPC that have a way out, and Nitro instances with IPv6.",
  notes:
    "Only a subnet of another VPC blocks. Routes and endpoints may come from another stack, so the rest are advisories. A subnet is judged only when the stack shows that the group uses it.",
  reads: nodeGroup,
  check(group, report, stack) {
    const join = clusterOfGroup(stack, group);
    const owner = join?.cluster;
    const subnetIds = group.inputs.get("subnetIds");
    const home = owner && clusterVpc(stack, owner);
    for (const member of listedSubnets(stack, subnetIds)) {
      const holds = `holds the subnet ${quote(member.name)}`;
      if (home && (vpcOf(stack, member) ?? home) !== home) {
        report({
          at: subnetIds,
          problem: `${holds}, which is not in the cluster's VPC ${quote(home.name)}.`,
          consequence: eksRefuses("Subnets specified must belong to the VPC", "the node group"),
          fix: `list only subnets of the cluster's VPC in ${groupArgument(subnetIds)}.`,
          doubt: !join?.isProven && "the failure is not certain.",
        });
        continue;
      }
      const fault = routeFault(stack, group, member, owner);
      if (fault)
        report({
          at: subnetIds,
          ...fault,
          problem: `${holds}, ${fault.problem}`,
          doubt: "the failure is not certain.",
        });
    }
    if (home?.inputs.get("enableDnsSupport").is(false) && stack.isComplete && stack.all(dhcpOptions).length === 0) {
      report({
        at: subnetIds,
        problem: `is in the VPC ${quote(home.name)}, which turns off DNS resolution and is given no other name servers.`,
        consequence: NODES_FAIL_TO_JOIN,
        fix: "set enableDnsSupport and enableDnsHostnames to true on the VPC.",
        doubt: "the failure is not certain.",
      });
    }
    checkEgress(group, report, stack);
    if (owner && ipFamily(owner).is("ipv6")) checkIpv6(group, owner, report, stack);
  },
});

function routeFault(stack: Stack, group: NodeGroup, member: Subnet, owner: Cluster | undefined): Fault | undefined {
  const reach = reachOf(stack, member);
  if (reach === "public" && !mayGetPublicIp(stack, group, member)) {
    return {
      problem: "which routes to an internet gateway but gives instances no public IP address.",
      consequence: "The nodes would have no way out, and the group would end in Ec2SubnetInvalidConfiguration.",
      fix: "set mapPublicIpOnLaunch to true on the subnet, or use private subnets behind a NAT gateway.",
    };
  }
  if (reach !== "isolated") return undefined;
  if (stack.all(vpcEndpoint).length === 0) {
    return {
      problem: "which has no default route, and the stack has no VPC endpoints.",
      consequence: NODES_FAIL_TO_JOIN,
      fix: "route 0.0.0.0/0 to a NAT gateway, or add VPC endpoints for ec2, ecr.api, ecr.dkr and s3.",
    };
  }
  if (!owner?.inputs.get("vpcConfig", "endpointPrivateAccess").or(false).is(false)) return undefined;
  return {
    problem: `which has no default route, and the cluster ${quote(owner.name)} has no private endpoint.`,
    consequence: NODES_FAIL_TO_JOIN,
    fix: "set endpointPrivateAccess to true on the cluster, or route 0.0.0.0/0 to a NAT gateway.",
  };
}

function mayGetPublicIp(stack: Stack, group: NodeGroup, member: Subnet): boolean {
  const interfaces = templateOf(stack, group).get("networkInterfaces");
  const requests = interfaces.items().map((network) => network.get("associatePublicIpAddress"));
  const settings = [member.inputs.get("mapPublicIpOnLaunch"), ...requests];
  return interfaces.isUnknown || settings.some((setting) => !setting.or(false).is(false, "false", ""));
}

function checkEgress(group: NodeGroup, report: Report, stack: Stack): void {
  const ids = templateOf(stack, group).get("vpcSecurityGroupIds");
  const groups = referents(stack, ids, securityGroup) ?? [];
  const isOutbound = (rule: Resource): boolean => rule.is(egressRule) && !rule.inputs.get("type").is("ingress");
  const isOpen = groups.some((one) => !one.inputs.get("egress").isEmpty || stack.dependents(one).some(isOutbound));
  if (groups.length === 0 || isOpen || !stack.isComplete) return;
  report({
    at: ids,
    problem: `replaces the cluster's security group for the node group ${quote(group.name)}, and has no group with an egress rule.`,
    consequence: NODES_FAIL_TO_JOIN,
    fix: "add an egress rule, since the provider removes AWS's default one, and list the cluster's security group too.",
    doubt: "the failure is not certain.",
  });
}

function checkIpv6(group: NodeGroup, owner: Cluster, report: Report, stack: Stack): void {
  const clause = `and the cluster ${quote(owner.name)} uses IPv6`;
  const consequence =
    "EKS gives pods IPv6 addresses only on Nitro instances that run Linux, so these nodes could run none.";
  for (const type of instanceTypesOf(stack, group)) {
    const family = familyOf(type);
    if (!family?.isXen) continue;
    const fix = `choose a Nitro instance type, such as t3 or m6i, in ${groupArgument(type)}.`;
    report({
      at: type,
      problem: `is of the Xen family ${quote(family.name)}, ${clause}.`,
      consequence,
      fix,
      doubt: "the failure is not certain.",
    });
  }
  const amiType = group.inputs.get("amiType");
  if (parseAmiType(amiType.string())?.system === "WINDOWS") {
    const fix = "run Windows nodes in an IPv4 cluster.";
    report({
      at: amiType,
      problem: `is a Windows image, ${clause}.`,
      consequence,
      fix,
      doubt: "the failure is not certain.",
    });
  }
}
