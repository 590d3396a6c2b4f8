import type { Resource } from "../../../core/graph/resource";
import { anyOf, type ResourceType, resourceType } from "../../../core/graph/resource-type";
import type { Stack } from "../../../core/graph/stack";
import { stackRule } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { quote } from "../../../core/values/path";
import { vpcOf } from "../../../domain/aws/ec2/vpc-join";
import { actionsOf, listener, loadBalancer, subnetsOf, targetGroupsOf } from "../../../domain/aws/elb/load-balancers";
import { isDeployed } from "../../../domain/aws/history";
import { valuesOf } from "../../../domain/aws/iam/policy-document";
import { referent, referentsAmong } from "../../../domain/aws/references";
import {
  groupSharing,
  instance,
  internetGateway,
  route,
  routeTable,
  routeTableAssociation,
  securityGroup,
  subnet,
  vpcEndpoint,
} from "../../../domain/aws/types";

const mountTarget = resourceType("aws:efs/mountTarget:MountTarget");

/** A resource that has a `vpcId`, and the input that refers to it. */
interface Member {
  readonly at: Field;
  readonly resource: Resource;
}

/** What must share a VPC for the resource to be created. The first one sets the VPC. */
function membersOf(stack: Stack, subject: Resource): Member[] {
  const { type, inputs } = subject;
  const through = (at: Field, found: Resource[]): Member[] => found.map((resource) => ({ at, resource }));
  const at = (input: string, target: ResourceType): Member[] =>
    through(inputs.get(input), referentsAmong(stack, valuesOf(inputs.get(input)), target));
  const subnetsIn = (balancer: Resource | undefined): Member[] =>
    balancer?.is(loadBalancer)
      ? through(subnetsOf(balancer).at, referentsAmong(stack, subnetsOf(balancer).ids, subnet))
      : [];

  if (loadBalancer.matches(type)) return [...subnetsIn(subject), ...at("securityGroups", securityGroup)];
  if (instance.matches(type)) return [...at("subnetId", subnet), ...at("vpcSecurityGroupIds", securityGroup)];
  if (mountTarget.matches(type)) return [...at("subnetId", subnet), ...at("securityGroups", securityGroup)];
  if (routeTableAssociation.matches(type)) return [...at("subnetId", subnet), ...at("routeTableId", routeTable)];
  if (route.matches(type)) return [...at("routeTableId", routeTable), ...at("gatewayId", internetGateway)];
  if (vpcEndpoint.matches(type)) {
    return [{ at: inputs, resource: subject }, ...at("subnetIds", subnet), ...at("securityGroupIds", securityGroup)];
  }
  const [anchor] = subnetsIn(referent(stack, inputs.get("loadBalancerArn"), loadBalancer));
  // The provider sends no VPC for a Lambda target group.
  const targets = targetGroupsOf(stack, subject).filter((group) =>
    group.inputs.get("targetType").or("instance").isNot("lambda"),
  );
  return anchor ? [anchor, ...through(actionsOf(subject), targets)] : [];
}

function isInDefaultVpc(resource: Resource): boolean {
  return resource.inputs.get("vpcId").isAbsent && resource.is(securityGroup);
}

function areApart(stack: Stack, anchor: Resource, other: Resource): boolean {
  const [own, theirs] = [anchor, other].map((resource) => vpcOf(stack, resource));
  if (own && theirs) return own !== theirs;
  if (own && isInDefaultVpc(other)) return true;
  const [ownId, theirId] = [anchor, other].map(({ inputs }) => inputs.get("vpcId").string());
  return !!ownId && !!theirId && ownId !== theirId;
}

export const awsVpcMismatch = stackRule<unknown>({
  name: "aws-vpc-mismatch",
  summary: "The subnets, security groups, route tables and target groups that one resource joins must share a VPC.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/vpc/latest/userguide/vpc-security-groups.html",
  fix: "Give them all the same `vpcId`. A security group without one is created in the default VPC.",
  notes:
    "A security group can be shared with another VPC. So groups are not judged in a stack that shares any, and a " +
    "group that already exists gets an advisory, since it may be shared outside the stack.",
  reads: anyOf(loadBalancer, listener, instance, vpcEndpoint, mountTarget, route, routeTableAssociation),
  check(subject, report, stack) {
    const [anchor, ...others] = membersOf(stack, subject);
    if (!anchor) return;
    for (const { at, resource } of others.filter((other) => areApart(stack, anchor.resource, other.resource))) {
      const isGroup = securityGroup.matches(resource.type);
      if (isGroup && stack.all(groupSharing).length > 0) continue;
      const place = isInDefaultVpc(resource)
        ? "has no vpcId, and so is in the default VPC, unlike"
        : "is in a different VPC from";
      report({
        at,
        problem: `refers to ${isGroup ? "the security group " : ""}${quote(resource.name)}, which ${place} ${quote(anchor.resource.name)}.`,
        consequence: "AWS would refuse to join resources that belong to different networks.",
        fix: `give ${quote(resource.name)} the same vpcId as ${quote(anchor.resource.name)}.`,
        doubt: isGroup && isDeployed(stack, resource) && "the failure is not certain.",
      });
    }
  },
});
