// What the resources of a network lay claim to.
import type { Resource } from "../../../core/graph/resource";
import type { ResourceType } from "../../../core/graph/resource-type";
import type { Stack } from "../../../core/graph/stack";
import type { Claim } from "../../../domain/aws/claims";
import {
  actionsOf,
  listener,
  listenerRule,
  loadBalancer,
  targetGroupsOf,
} from "../../../domain/aws/elb/load-balancers";
import { referenceKey, referent } from "../../../domain/aws/references";
import { route, routeTable } from "../../../domain/aws/types";

/** Each resource claims the owner that `input` refers to, or the slot of that owner that `slot` names. */
export function claimsOn(
  input: string,
  owner: ResourceType,
  slot?: string,
): (stack: Stack, reads: ResourceType) => Claim[] {
  return (stack, reads) =>
    stack.all(reads).map(({ inputs }) => {
      const at = inputs.get(slot ?? input);
      const value = slot ? at.string() || at.number() || undefined : "";
      // A network ACL numbers each direction apart.
      const direction = inputs.get("egress").or(false).boolean()?.toString();
      return { at, key: [referenceKey(stack, inputs.get(input), owner), value, direction] };
    });
}

export function routeClaims(stack: Stack): Claim[] {
  const inline = stack.all(routeTable).flatMap(({ inputs }) => inputs.each("routes"));
  const destinations = inline.flatMap((item) => [item.get("cidrBlock"), item.get("ipv6CidrBlock")]);
  return [
    ...destinations.map((at) => ({ at, key: [at.resource.urn, at.string() || undefined, "false"] })),
    ...claimsOn("routeTableId", routeTable, "destinationCidrBlock")(stack, route),
    ...claimsOn("routeTableId", routeTable, "destinationIpv6CidrBlock")(stack, route),
  ];
}

/** One claim for each balancer that forwards to a target group, however many of its listeners and rules do. */
export function targetGroupClaims(stack: Stack): Claim[] {
  const claims = new Map<string, Claim>();
  for (const forwarder of [...stack.all(listenerRule), ...stack.all(listener)] as Resource[]) {
    const owner = referent(stack, forwarder.inputs.get("listenerArn"), listener) ?? forwarder;
    const balancer = referent(stack, owner.inputs.get("loadBalancerArn"), loadBalancer);
    // Under ignoreChanges, a deployment tool may have moved the actions to other groups.
    if (!balancer || actionsOf(forwarder).isIgnored) continue;
    for (const { urn } of targetGroupsOf(stack, forwarder)) {
      claims.set(`${urn} ${balancer.urn}`, { at: actionsOf(forwarder), key: [urn] });
    }
  }
  return [...claims.values()];
}
