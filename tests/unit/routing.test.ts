import { reachOf } from "../../domain/aws/ec2/routing";
import { subnet } from "../../domain/aws/types";
import { aws } from "../support/aws";
import { idOf, network, networkSubnet } from "../support/aws-network";
import { buildStack, output, unknown } from "../support/stack-spec";

const table = (inputs) => ({ table: aws("ec2/RouteTable", { vpcId: idOf("vpc"), ...inputs }) });
const inline = (cidrBlock, target) => table({ routes: [{ cidrBlock, ...target }] });
const standalone = (inputs) => ({
  route: aws("ec2/Route", { routeTableId: idOf("table"), destinationCidrBlock: "0.0.0.0/0", ...inputs }),
});

test.each([
  ["a Route to the stack's internet gateway", standalone({ gatewayId: idOf("gateway") }), "public"],
  ["an inline route to a literal internet gateway", inline("0.0.0.0/0", { gatewayId: "igw-1" }), "public"],
  ["a NAT gateway", standalone({ natGatewayId: unknown }), "private"],
  ["a virtual private gateway", standalone({ gatewayId: "vgw-1" }), "private"],
  ["no routes", {}, "isolated"],
  ["a route to one network", inline("10.0.0.0/8", { transitGatewayId: "tgw-1" }), "isolated"],
  ["half of a default route", inline("0.0.0.0/1", { natGatewayId: "nat-1" }), "unknown"],
  ["a gateway of either kind", standalone({ gatewayId: output(["gateway", "vpn"], "id") }), "unknown"],
  ["unknown routes", table({ routes: unknown }), "unknown"],
  ["propagated routes", table({ propagatingVgws: ["vgw-1"] }), "unknown"],
  ["a Route whose table does not show", standalone({ routeTableId: unknown }), "unknown"],
  ["no association", { link: network() }, "unknown"],
])("finds the reach of a subnet with %s", (_, changes, expected) => {
  const stack = buildStack({
    resources: {
      vpc: network(),
      gateway: aws("ec2/InternetGateway", { vpcId: idOf("vpc") }),
      vpn: aws("ec2/VpnGateway", { vpcId: idOf("vpc") }),
      subnet: networkSubnet("10.0.0.0/24"),
      link: aws("ec2/RouteTableAssociation", { subnetId: idOf("subnet"), routeTableId: idOf("table") }),
      ...table({}),
      ...changes,
    },
  });
  expect(reachOf(stack, stack.all(subnet)[0])).toBe(expected);
});
