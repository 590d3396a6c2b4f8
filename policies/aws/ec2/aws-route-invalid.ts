import { anyOf } from "../../../core/graph/resource-type";
import { type Report, resourceRule } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { allOf } from "../../../core/wording";
import { route, routeTable } from "../../../domain/aws/types";

const DESTINATIONS = [
  "cidrBlock",
  "ipv6CidrBlock",
  "destinationCidrBlock",
  "destinationIpv6CidrBlock",
  "destinationPrefixListId",
];
const TARGETS = [
  "carrierGatewayId",
  "coreNetworkArn",
  "egressOnlyGatewayId",
  "gatewayId",
  "localGatewayId",
  "natGatewayId",
  "networkInterfaceId",
  "transitGatewayId",
  "vpcEndpointId",
  "vpcPeeringConnectionId",
];
const consequence = "The provider would refuse the route, which needs exactly one destination and one target.";

function checkRoute(at: Field, report: Report): void {
  if (at.isUnknown) return;
  const subject = at.steps.length === 0 ? "The route " : "";
  for (const [part, keys] of [
    ["destination", DESTINATIONS],
    ["target", TARGETS],
  ] as const) {
    const set = keys.filter((key) => at.get(key).string());
    if (set.length > 1) report({ at, problem: `${subject}has ${allOf(set)}.`, consequence, fix: `keep one ${part}.` });
  }
  if (DESTINATIONS.every((key) => at.get(key).isEmpty)) {
    report({
      at,
      problem: `${subject}has no destination.`,
      consequence,
      fix: 'give it a CIDR block, such as "0.0.0.0/0".',
    });
  }
  // Any other input counts as a target, since AWS adds kinds of them.
  const others = at.entries().filter(([key]) => ![...DESTINATIONS, "region", "routeTableId"].includes(key));
  if (others.every(([, field]) => field.isEmpty)) {
    report({
      at,
      problem: `${subject}has no target.`,
      consequence,
      fix: "set gatewayId, natGatewayId or another target.",
    });
  }
}

export const awsRouteInvalid = resourceRule<unknown>({
  name: "aws-route-invalid",
  summary: "A route needs exactly one destination and exactly one target.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_CreateRoute.html",
  fix: "Declare one route for each destination, with the one gateway, interface or connection that it leads to.",
  reads: anyOf(route, routeTable),
  check({ type, inputs }, report) {
    for (const at of route.matches(type) ? [inputs] : inputs.get("routes").items()) checkRoute(at, report);
  },
});
