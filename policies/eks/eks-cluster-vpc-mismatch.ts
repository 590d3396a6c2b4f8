import type { Resource } from "../../core/graph/resource";
import type { Stack } from "../../core/graph/stack";
import { type Report, stackRule } from "../../core/rules";
import { quote } from "../../core/values/path";
import { written } from "../../domain/aws/component-argument";
import { vpcOf } from "../../domain/aws/ec2/vpc-join";
import { isDeployed } from "../../domain/aws/history";
import { referents } from "../../domain/aws/references";
import { groupSharing, securityGroup } from "../../domain/aws/types";
import { type Cluster, membersOf } from "../../domain/eks/cluster-join";
import {
  clusterVpc,
  listedSubnets,
  rangesOverlap,
  remoteRanges,
  serviceRange,
  serviceRangeArgument,
  subnetsArgument,
} from "../../domain/eks/cluster-network";
import { eksRefuses } from "../../domain/eks/refusal";
import { cluster, fargateProfile } from "../../domain/eks/types";

export const eksClusterVpcMismatch = stackRule({
  name: "eks-cluster-vpc-mismatch",
  summary: "A cluster's subnets and security groups must be in one VPC, and its service and remote ranges outside it.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/network-reqs.html",
  fix: "Take the subnets and security groups from one VPC, and choose ranges that do not overlap that VPC's.",
  notes:
    "The subnets of the cluster's Fargate profiles count too. Ranges are compared with the VPC's primary range. A security group that already exists gets an advisory, since it may be shared with the VPC outside the stack.",
  reads: cluster,
  check(owner, report, stack) {
    const home = clusterVpc(stack, owner);
    if (!home) {
      checkOwnSubnets(owner, report, stack);
      return;
    }
    checkSecurityGroups(owner, home, report, stack);
    checkFargateSubnets(owner, home, report, stack);
    checkRanges(owner, home, report);
  },
});

function firstOutside(stack: Stack, home: Resource, members: readonly Resource[]): Resource | undefined {
  return members.find((member) => (vpcOf(stack, member) ?? home) !== home);
}

function checkOwnSubnets(owner: Cluster, report: Report, stack: Stack): void {
  const ids = owner.inputs.get("vpcConfig", "subnetIds");
  const [first, ...others] = listedSubnets(stack, ids);
  const home = first && vpcOf(stack, first);
  const stray = home && firstOutside(stack, home, others);
  if (!stray) return;
  report({
    at: ids,
    problem: `holds the subnets ${quote(first.name)} and ${quote(stray.name)}, which are in different VPCs.`,
    consequence: eksRefuses("Subnets specified must belong to the same VPC"),
    fix: `take ${subnetsArgument(ids)} from one VPC.`,
  });
}

function checkSecurityGroups(owner: Cluster, home: Resource, report: Report, stack: Stack): void {
  const ids = owner.inputs.get("vpcConfig", "securityGroupIds");
  const stray = firstOutside(stack, home, referents(stack, ids, securityGroup) ?? []);
  if (!stray || stack.all(groupSharing).length > 0) return;
  report({
    at: ids,
    problem: `holds the security group ${quote(stray.name)}, which is not in the subnets' VPC ${quote(home.name)}.`,
    consequence: eksRefuses("are not (in/associated to) the same VPC as the subnets"),
    fix: `set ${written(stray.inputs.get("vpcId"), { "eks.Cluster": "vpcId" })} so that the group is in ${quote(home.name)}.`,
    doubt: isDeployed(stack, stray) && "the failure is not certain.",
  });
}

function checkFargateSubnets(owner: Cluster, home: Resource, report: Report, stack: Stack): void {
  for (const profile of membersOf(stack, owner, fargateProfile)) {
    const ids = profile.inputs.get("subnetIds");
    const stray = firstOutside(stack, home, listedSubnets(stack, ids));
    if (!stray) continue;
    report({
      at: ids,
      problem: `holds the subnet ${quote(stray.name)}, which is not in the cluster's VPC ${quote(home.name)}.`,
      consequence: "EKS would refuse the profile at deploy, once the cluster is up.",
      fix: `list private subnets of that VPC in ${written(ids, { "eks.Cluster": "fargate.subnetIds" })}.`,
    });
  }
}

function checkRanges(owner: Cluster, home: Resource, report: Report): void {
  const services = serviceRange(owner);
  const remote = [remoteRanges(owner, "remoteNodeNetworks"), remoteRanges(owner, "remotePodNetworks")];
  for (const range of [services, ...remote.flatMap((list) => list.items())]) {
    if (!rangesOverlap(range, home.inputs.get("cidrBlock"))) continue;
    report({
      at: range,
      problem: `overlaps the cidrBlock of the cluster's VPC ${quote(home.name)}.`,
      consequence: "EKS would refuse the cluster at deploy, since an address cannot be in both.",
      fix: `set ${range === services ? serviceRangeArgument(owner) : range.path} to a private range outside the VPC.`,
    });
  }
}
