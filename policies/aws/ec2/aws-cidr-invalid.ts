import type { Resource } from "../../../core/graph/resource";
import { anyOf } from "../../../core/graph/resource-type";
import { type Fault, resourceRule } from "../../../core/rules";
import { type Cidr, isWithin, parseCidr } from "../../../core/values/cidr";
import type { Field } from "../../../core/values/field";
import { written } from "../../../domain/aws/component-argument";
import { groupRulesOf, ruleHolder } from "../../../domain/aws/ec2/security-group-rules";
import { valuesOf } from "../../../domain/aws/iam/policy-document";
import { route, routeTable, secondaryRange, subnet, vpc } from "../../../domain/aws/types";

const RESERVED = ["0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "224.0.0.0/4"];
const EXAMPLES = { ipv4: "10.0.0.0/16, or /32 for one address", ipv6: "2001:db8::/64" };

const network = anyOf(vpc, subnet, secondaryRange);

/** A resource's ranges, in pairs of one input for each family. */
function rangesOf(resource: Resource): Record<Cidr["family"], Field>[] {
  const { inputs } = resource;
  const pair = (at: Field, ipv4: string, ipv6: string): Record<Cidr["family"], Field> => ({
    ipv4: at.get(ipv4),
    ipv6: at.get(ipv6),
  });
  if (network.matches(resource.type)) return [pair(inputs, "cidrBlock", "ipv6CidrBlock")];
  if (route.matches(resource.type)) return [pair(inputs, "destinationCidrBlock", "destinationIpv6CidrBlock")];
  if (resource.is(routeTable))
    return resource.inputs
      .get("routes")
      .items()
      .map((at) => pair(at, "cidrBlock", "ipv6CidrBlock"));
  return groupRulesOf(resource).map(({ peers }) => peers);
}

function faultOf(field: Field, family: Cidr["family"]): Fault | undefined {
  const range = parseCidr(field.string());
  const isSubnet = subnet.matches(field.resource.type);
  const name = written(field, { "awsx.ec2.Vpc": isSubnet ? "subnetSpecs" : "cidrBlock" });
  if (range?.family !== family) {
    return {
      problem: `is not an ${family === "ipv4" ? "IPv4" : "IPv6"} CIDR block.`,
      consequence: "The provider or EC2 would refuse the range as malformed.",
      fix: `give ${name} an address and a prefix length, as in ${EXAMPLES[family]}.`,
    };
  }
  if (range.hasHostBits) {
    return {
      problem: "has host bits set: the address is not the first of its range.",
      consequence: "The provider would refuse it as not a valid CIDR block.",
      fix: `start ${name} on a multiple of the range's size, or make the prefix longer.`,
    };
  }
  if (family === "ipv6" || !field.resource.is(network)) return undefined;
  const consequence = `EC2 would refuse the range ("${isSubnet ? "InvalidSubnet.Range" : "InvalidVpc.Range"}").`;
  if (range.prefixLength < 16 || range.prefixLength > 28) {
    const problem = `is too ${range.prefixLength < 16 ? "large" : "small"} a range.`;
    return { problem, consequence, fix: `give ${name} a prefix length from /16 to /28.` };
  }
  if (!isWithin(range, RESERVED)) return undefined;
  const fix = `take ${name} from a private range, such as 10.0.0.0/8.`;
  return { problem: "lies in a reserved, loopback, link-local or multicast range.", consequence, fix };
}

export const awsCidrInvalid = resourceRule<unknown>({
  name: "aws-cidr-invalid",
  summary: "An address range must be a CIDR block of the right family, and a VPC's or subnet's must be /16 to /28.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/vpc/latest/userguide/vpc-cidr-blocks.html",
  fix: "Write the range as its first address and a prefix length.",
  reads: anyOf(network, route, routeTable, ruleHolder),
  check(resource, report) {
    for (const ranges of rangesOf(resource)) {
      for (const family of ["ipv4", "ipv6"] as const) {
        for (const field of valuesOf(ranges[family]).filter((value) => value.string())) {
          const fault = faultOf(field, family);
          if (fault) report({ ...fault, at: field });
        }
      }
    }
  },
});
