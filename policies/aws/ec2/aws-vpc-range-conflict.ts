import { cached } from "../../../core/cache";
import { groupBy } from "../../../core/collections";
import type { Resource } from "../../../core/graph/resource";
import { anyOf } from "../../../core/graph/resource-type";
import type { Stack } from "../../../core/graph/stack";
import { stackRule } from "../../../core/rules";
import { type Cidr, cidrsOverlap, isWithin, parseCidr, RFC_1918 } from "../../../core/values/cidr";
import type { Field } from "../../../core/values/field";
import { quote } from "../../../core/values/path";
import { written } from "../../../domain/aws/component-argument";
import { vpcKey, vpcOf } from "../../../domain/aws/ec2/vpc-join";
import { secondaryRange, subnet } from "../../../domain/aws/types";

const INPUTS = ["cidrBlock", "ipv6CidrBlock"];

const rangeHolder = anyOf(subnet, secondaryRange);

/** Each range that overlaps another of its type in its VPC, with the resource that has the other. */
const overlaps = cached((stack: Stack) => {
  const ranges = stack.all(rangeHolder).flatMap(({ inputs }: Resource) =>
    INPUTS.map((input) => inputs.get(input)).flatMap((at) => {
      const range = parseCidr(at.string());
      const network = range && vpcKey(stack, at.resource);
      return network ? [{ at, range, space: `${network} ${at.resource.type} ${range.family}` }] : [];
    }),
  );
  const found: { at: Field; other: Resource }[] = [];
  for (const space of groupBy(ranges, (item) => item.space).values()) {
    space.sort((a, b) => Number(a.range.first - b.range.first) || a.range.prefixLength - b.range.prefixLength);
    let outer: (typeof ranges)[number] | undefined;
    for (const item of space) {
      if (outer && cidrsOverlap(outer.range, item.range)) found.push({ at: item.at, other: outer.at.resource });
      else outer = item;
    }
  }
  return groupBy(found, ({ at }) => at.resource);
});

function problemWithPrimary(range: Cidr | undefined, primary: Cidr | undefined): string | undefined {
  if (!range || !primary) return undefined;
  if (cidrsOverlap(range, primary)) return "overlaps";
  const [own, other] = [range, primary].map((cidr) => RFC_1918.find((block) => isWithin(cidr, [block])));
  return own && other && own !== other ? "is restricted: it is in another private block than" : undefined;
}

export const awsVpcRangeConflict = stackRule<unknown>({
  name: "aws-vpc-range-conflict",
  summary: "The subnets of a VPC must not overlap, and a secondary range must go with the VPC's other ranges.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/vpc/latest/userguide/vpc-cidr-blocks.html",
  fix: "Give each subnet a range of its own. Take a secondary range from the VPC's private block or from 100.64.0.0/10.",
  reads: rangeHolder,
  check(resource, report, stack) {
    const isSubnet = subnet.matches(resource.type);
    for (const { at, other } of overlaps(stack).get(resource) ?? []) {
      report({
        at,
        problem: `overlaps the CIDR range of ${quote(other.name)}, in the same VPC.`,
        consequence: `EC2 would refuse the second one ("${isSubnet ? "InvalidSubnet.Conflict" : "CidrConflict"}").`,
        fix: `change ${written(at, { "awsx.ec2.Vpc": "subnetSpecs" })} so that the two share no address.`,
      });
    }

    const network = isSubnet ? undefined : vpcOf(stack, resource);
    if (!network) return;
    const field = resource.inputs.get("cidrBlock");
    const problem = problemWithPrimary(parseCidr(field.string()), parseCidr(network.inputs.get("cidrBlock").string()));
    if (!problem) return;
    report({
      at: field,
      problem: `${problem} the primary CIDR range of the VPC ${quote(network.name)}.`,
      consequence: "EC2 would refuse to attach the secondary range.",
      fix: "take a free range from the same private block as the VPC's, or from 100.64.0.0/10.",
    });
  },
});
