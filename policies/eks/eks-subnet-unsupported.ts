import { anyOf } from "../../core/graph/resource-type";
import type { Stack } from "../../core/graph/stack";
import { type Report, stackRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { quote } from "../../core/values/path";
import { allOf } from "../../core/wording";
import { written } from "../../domain/aws/component-argument";
import { reachOf } from "../../domain/aws/ec2/routing";
import { referents } from "../../domain/aws/references";
import { subnet } from "../../domain/aws/types";
import type { Cluster } from "../../domain/eks/cluster-join";
import { ipFamily, listedSubnets, type Subnet, subnetsArgument } from "../../domain/eks/cluster-network";
import { eksRefuses } from "../../domain/eks/refusal";
import { cluster, fargateProfile } from "../../domain/eks/types";

const BARRED_ZONE_IDS = ["use1-az3", "usw1-az2", "cac1-az3"];
/** Zone names differ between accounts, and this one is use1-az3 in most. */
const USUALLY_BARRED_ZONE = "us-east-1e";
/** Local Zones and Wavelength Zones add a part to the region's name, as in us-west-2-lax-1a. */
const EDGE_ZONE = /^[a-z-]+\d-[a-z]/;

export const eksSubnetUnsupported = stackRule({
  name: "eks-subnet-unsupported",
  summary: "A cluster needs subnets in two zones that EKS serves, with IPv6 if it uses it; Fargate needs private ones.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/network-reqs.html",
  fix: "Give the cluster subnets in two or more ordinary zones, and a Fargate profile only subnets with no internet gateway.",
  notes:
    "The rule blocks only when the preview shows which subnets a list holds. `us-east-1e`, Local Zones, Wavelength Zones and Outposts are advisories. A local cluster on an Outpost is not checked.",
  reads: anyOf(cluster, fargateProfile),
  check(resource, report, stack) {
    if (resource.is(cluster)) checkCluster(resource, report, stack);
    else checkFargate(resource.inputs.get("subnetIds"), report, stack);
  },
});

function checkCluster(owner: Cluster, report: Report, stack: Stack): void {
  if (!owner.inputs.get("outpostConfig").isAbsent) return;
  const ids = owner.inputs.get("vpcConfig", "subnetIds");
  checkSpread(ids, report, stack);
  for (const member of listedSubnets(stack, ids)) {
    checkZone(ids, member, report);
    if (!ipFamily(owner).is("ipv6") || !lacksIpv6(stack, member)) continue;
    report({
      at: ids,
      problem: `holds the subnet ${quote(member.name)}, which has no IPv6 range, but the cluster's ipFamily is ipv6.`,
      consequence: "EKS would refuse the cluster at deploy: each subnet needs both an IPv4 and an IPv6 range.",
      fix: `set ipv6CidrBlock and assignIpv6AddressOnCreation on ${quote(member.name)}.`,
    });
  }
}

function checkSpread(ids: Field, report: Report, stack: Stack): void {
  const consequence = eksRefuses("Subnets specified must be in at least two different AZs");
  const fix = `add a subnet in another Availability Zone to ${subnetsArgument(ids)}.`;
  const distinct = ids.list()?.map((id) => id.string() ?? id);
  if (distinct && new Set(distinct).size < 2) {
    report({ at: ids, problem: "holds fewer than two subnets, so it cannot span two zones.", consequence, fix });
    return;
  }
  // A list that is unknown as a whole may also hold subnets from outside the stack.
  const subnets = ids.isUnknown ? stack.sources(ids, subnet) : (referents(stack, ids, subnet) ?? []);
  if (subnets.length < 2 || !shareZone(subnets)) return;
  const names = allOf(subnets.slice(0, 2).map(({ name }) => quote(name)));
  report({
    at: ids,
    problem: `has all its subnets in one zone, that of ${names}.`,
    consequence,
    fix,
    doubt: ids.isUnknown && "the failure is not certain.",
  });
}

function shareZone(subnets: readonly Subnet[]): boolean {
  return (["availabilityZone", "availabilityZoneId"] as const).some((input) => {
    const zone = subnets[0]?.inputs.get(input).string();
    return zone && subnets.every(({ inputs }) => inputs.get(input).is(zone));
  });
}

function checkZone(ids: Field, { name, inputs }: Subnet, report: Report): void {
  const zone = inputs.get("availabilityZone");
  const barredId = BARRED_ZONE_IDS.find((id) => inputs.get("availabilityZoneId").is(id));
  const fix = `leave that subnet out of ${subnetsArgument(ids)}.`;
  if (barredId || zone.is(USUALLY_BARRED_ZONE)) {
    report({
      at: ids,
      problem: `holds the subnet ${quote(name)}, in the zone ${barredId ?? USUALLY_BARRED_ZONE}.`,
      consequence: eksRefuses("EKS does not support creating control plane instances"),
      fix,
      doubt: !barredId && "the failure is not certain.",
    });
  } else if (EDGE_ZONE.test(zone.string() ?? "") || inputs.get("outpostArn").string()) {
    report({
      at: ids,
      problem: `holds the subnet ${quote(name)}, in a Local Zone, a Wavelength Zone or an Outpost.`,
      consequence: "EKS cannot place the control plane's network interfaces there.",
      fix,
      doubt: "the failure is not certain.",
    });
  }
}

function lacksIpv6(stack: Stack, member: Subnet): boolean {
  const { inputs } = member;
  const isUnset = inputs.get("ipv6CidrBlock").isEmpty && inputs.get("ipv6IpamPoolId").isEmpty;
  // An imported subnet may have a range that the program does not state.
  return isUnset && !stack.outputs(member).get("ipv6CidrBlock").string();
}

function checkFargate(ids: Field, report: Report, stack: Stack): void {
  for (const member of listedSubnets(stack, ids)) {
    if (reachOf(stack, member) !== "public") continue;
    report({
      at: ids,
      problem: `holds the public subnet ${quote(member.name)}, which routes to an internet gateway.`,
      consequence: eksRefuses("provided in Fargate Profile is not a private subnet"),
      fix: `list only private subnets in ${written(ids, { "eks.Cluster": "fargate.subnetIds" })}.`,
    });
  }
}
