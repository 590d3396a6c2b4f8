import type { ec2, lb } from "@pulumi/aws";
import { cached } from "../../../core/cache";
import { only, repeats } from "../../../core/collections";
import type { Resource } from "../../../core/graph/resource";
import { anyOf } from "../../../core/graph/resource-type";
import type { Stack } from "../../../core/graph/stack";
import { type Report, stackRule } from "../../../core/rules";
import { quote } from "../../../core/values/path";
import { vpcOf } from "../../../domain/aws/ec2/vpc-join";
import { loadBalancer, subnetsOf, typeOf } from "../../../domain/aws/elb/load-balancers";
import { referentsAmong } from "../../../domain/aws/references";
import { internetGateway, internetGatewayAttachment, subnet } from "../../../domain/aws/types";

type Subnet = Resource<ec2.SubnetArgs>;

const ORDINARY_ZONE = /^[a-z-]+\d+([a-z]|-az\d+)$/;
const gatewayLink = anyOf(internetGateway, internetGatewayAttachment);

/** Holds undefined if some gateway's VPC does not show. */
const vpcsWithGateway = cached((stack: Stack) => new Set(stack.all(gatewayLink).map((link) => vpcOf(stack, link))));

function zoneOf({ inputs }: Subnet): string | undefined {
  return inputs.get("availabilityZone").string() ?? inputs.get("availabilityZoneId").string();
}

/** Not on an Outpost or in a Local Zone, where one subnet is enough. */
function isOrdinary(resource: Subnet): boolean {
  const { inputs } = resource;
  const hasNoZone = inputs.get("availabilityZone").isAbsent && inputs.get("availabilityZoneId").isAbsent;
  return inputs.get("outpostArn").isEmpty && (hasNoZone || ORDINARY_ZONE.test(zoneOf(resource) ?? ""));
}

function checkAddresses(balancer: Resource<lb.LoadBalancerArgs>, report: Report): void {
  const internal = balancer.inputs.get("internal").or(false);
  const isApplication = typeOf(balancer) === "application";
  for (const mapping of balancer.inputs.get("subnetMappings").items()) {
    const offers = [
      { field: mapping.get("allocationId"), kind: "an internet-facing", isWrongScheme: internal.is(true) },
      { field: mapping.get("privateIpv4Address"), kind: "an internal", isWrongScheme: internal.is(false) },
    ];
    for (const { field, kind, isWrongScheme } of offers) {
      if (!field.string() || !(isApplication || isWrongScheme)) continue;
      report({
        at: field,
        problem: `is a fixed address, which only ${kind} network load balancer can have.`,
        consequence: "Elastic Load Balancing would refuse the subnet mapping.",
        fix: "remove it, or change loadBalancerType or internal.",
      });
    }
  }
}

export const awsLoadBalancerSubnetsInvalid = stackRule({
  name: "aws-load-balancer-subnets-invalid",
  summary: "A load balancer takes one subnet in each zone, and an application load balancer needs two zones.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_CreateLoadBalancer.html",
  fix: "Give the balancer one subnet in each of two or more availability zones.",
  notes:
    "One subnet is enough on an Outpost or in a Local Zone, so a lone subnet that the stack does not declare is an " +
    "advisory. So is an internet-facing balancer in a VPC to which the stack attaches no internet gateway.",
  reads: loadBalancer,
  check(balancer, report, stack) {
    const { at, ids } = subnetsOf(balancer);
    const subnets = referentsAmong(stack, ids, subnet);
    const fix = "give it one subnet in each of two or more availability zones.";
    checkAddresses(balancer, report);
    if (at.isEmpty)
      report({
        at,
        problem: "is empty, and so is subnetMappings.",
        consequence: "The load balancer cannot be created without subnets.",
        fix,
      });

    const lone = only(subnets);
    const hasOne = ids.length === 1 && (lone ? isOrdinary(lone) : ids.every((id) => id.isPresent));
    if (hasOne && typeOf(balancer) === "application") {
      report({
        at,
        problem: "has one subnet, but an application load balancer needs two availability zones.",
        consequence:
          'AWS would refuse it ("At least two subnets in two different Availability Zones must be specified").',
        fix,
        doubt: !lone && "the failure is not certain.",
      });
    }
    for (const { first, repeat } of repeats(subnets, zoneOf)) {
      report({
        at,
        problem: `has the subnets ${quote(first.name)} and ${quote(repeat.name)}, which are in one zone.`,
        consequence: 'AWS would refuse it ("cannot be attached to multiple subnets in the same Availability Zone").',
        fix,
      });
    }

    const network = subnets[0] && vpcOf(stack, subnets[0]);
    const isPublic = balancer.inputs.get("internal").or(false).is(false) && typeOf(balancer) !== "gateway";
    if (!network || !isPublic || !stack.isComplete) return;
    if (vpcsWithGateway(stack).has(network) || vpcsWithGateway(stack).has(undefined)) return;
    report({
      at,
      problem: `is in the VPC ${quote(network.name)}, to which the stack attaches no internet gateway.`,
      consequence: 'AWS would refuse an internet-facing load balancer there ("has no internet gateway").',
      fix: "set internal to true, or add an aws.ec2.InternetGateway.",
      doubt: "the failure is not certain.",
    });
  },
});
