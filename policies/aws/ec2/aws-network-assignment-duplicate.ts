import { cached } from "../../../core/cache";
import type { Resource } from "../../../core/graph/resource";
import { anyOf, type ResourceType, resourceType } from "../../../core/graph/resource-type";
import type { Stack } from "../../../core/graph/stack";
import { stackRule } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { quote } from "../../../core/values/path";
import { type Claim, clashesAmong } from "../../../domain/aws/claims";
import {
  actionsOf,
  listener,
  listenerRule,
  loadBalancer,
  targetGroupsOf,
} from "../../../domain/aws/elb/load-balancers";
import { referenceKey, referent } from "../../../domain/aws/references";
import {
  internetGateway,
  internetGatewayAttachment,
  route,
  routeTable,
  routeTableAssociation,
  subnet,
  vpc,
} from "../../../domain/aws/types";

const aclRule = resourceType("aws:ec2/networkAclRule:NetworkAclRule");
const acl = resourceType("aws:ec2/networkAcl:NetworkAcl");

/** Something of which an owner has only one, or only one for each value of some inputs. */
interface Assignment {
  readonly type: ResourceType;
  readonly owner: readonly [input: string, type: ResourceType];
  readonly per?: string;
  /** Follows "a second". */
  readonly what: string;
  readonly error: string;
  readonly isIdempotent?: boolean;
}

const ROUTE = { what: "route for one destination in a route table", error: "RouteAlreadyExists", isIdempotent: true };
const ASSIGNMENTS: Assignment[] = [
  { type: route, owner: ["routeTableId", routeTable], per: "destinationCidrBlock", ...ROUTE },
  { type: route, owner: ["routeTableId", routeTable], per: "destinationIpv6CidrBlock", ...ROUTE },
  {
    type: routeTableAssociation,
    owner: ["subnetId", subnet],
    what: "route table association for one subnet",
    error: "Resource.AlreadyAssociated",
    isIdempotent: true,
  },
  {
    type: anyOf(internetGateway, internetGatewayAttachment),
    owner: ["vpcId", vpc],
    what: "internet gateway for one VPC",
    error: "already has an internet gateway attached",
  },
  {
    type: aclRule,
    owner: ["networkAclId", acl],
    per: "ruleNumber",
    what: "rule with one number in a network ACL",
    error: "NetworkAclEntryAlreadyExists",
    isIdempotent: true,
  },
  {
    type: listener,
    owner: ["loadBalancerArn", loadBalancer],
    per: "port",
    what: "listener on one port of a load balancer",
    error: "DuplicateListener",
    isIdempotent: true,
  },
  {
    type: listenerRule,
    owner: ["listenerArn", listener],
    per: "priority",
    what: "rule with one priority on a listener",
    error: "PriorityInUse",
  },
];

type AssignmentClaim = Claim & { readonly what: string };

function claimOf(stack: Stack, { inputs }: Resource, { owner, per, ...rest }: Assignment): AssignmentClaim {
  const at = inputs.get(per ?? owner[0]);
  const slot = per ? at.string() || at.number() || undefined : "";
  // A network ACL numbers each direction apart.
  const direction = inputs.get("egress").or(false).boolean()?.toString();
  return { ...rest, at, key: [rest.what, referenceKey(stack, inputs.get(owner[0]), owner[1]), slot, direction] };
}

function inlineRouteClaims(table: Resource): AssignmentClaim[] {
  const destinations = (item: Field): Field[] => [item.get("cidrBlock"), item.get("ipv6CidrBlock")];
  const fields = table.inputs.get("routes").items().flatMap(destinations);
  return fields.map((at) => ({ ...ROUTE, at, key: [ROUTE.what, table.urn, at.string() || undefined, "false"] }));
}

/** One claim for each balancer that forwards to a target group, however many of its listeners and rules do. */
function targetGroupClaims(stack: Stack): AssignmentClaim[] {
  const what = "load balancer for one target group";
  const error = "cannot be associated with more than one load balancer";
  const claims = new Map<string, AssignmentClaim>();
  for (const forwarder of [...stack.all(listenerRule), ...stack.all(listener)] as Resource[]) {
    const owner = referent(stack, forwarder.inputs.get("listenerArn"), listener) ?? forwarder;
    const balancer = referent(stack, owner.inputs.get("loadBalancerArn"), loadBalancer);
    // Under ignoreChanges, a deployment tool may have moved the actions to other groups.
    if (!balancer || actionsOf(forwarder).isIgnored) continue;
    for (const { urn } of targetGroupsOf(stack, forwarder)) {
      claims.set(`${urn} ${balancer.urn}`, { what, error, at: actionsOf(forwarder), key: [what, urn] });
    }
  }
  return [...claims.values()];
}

const clashes = cached((stack: Stack) =>
  clashesAmong(
    stack,
    [
      ...stack.all(routeTable).flatMap(inlineRouteClaims),
      ...targetGroupClaims(stack),
      ...ASSIGNMENTS.flatMap((row) => stack.all(row.type).map((resource) => claimOf(stack, resource, row))),
    ].filter(({ at }) => !at.isIgnored),
  ),
);

export const awsNetworkAssignmentDuplicate = stackRule<unknown>({
  name: "aws-network-assignment-duplicate",
  summary:
    "A route's destination, a subnet's route table, a listener's port and a rule's priority are each assigned once.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/errors-overview.html",
  fix: "Remove one of the two, or give it another destination, port, priority or number.",
  notes:
    "It also covers a VPC's internet gateway, a target group's load balancer and the rule numbers of a network ACL. AWS accepts a repeated route, " +
    "association, ACL rule or listener with the same settings, so those are advisories unless the settings are seen to differ.",
  reads: anyOf(routeTable, ...new Set(ASSIGNMENTS.map(({ type }) => type))),
  check(resource, report, stack) {
    for (const { claim, holder, isCertain } of clashes(stack).get(resource) ?? []) {
      report({
        at: claim.at,
        problem: `is a duplicate: with ${quote(holder.name)}, it makes a second ${claim.what}.`,
        consequence: isCertain
          ? `AWS would refuse the second one ("${claim.error}").`
          : `AWS would refuse the second one ("${claim.error}"), unless its settings are the same.`,
        fix: `remove one of the two, or change ${claim.at.path}.`,
        doubt: !isCertain && "the failure is not certain.",
      });
    }
  },
});
