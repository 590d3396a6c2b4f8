import { cached } from "../../../core/cache";
import { groupBy } from "../../../core/collections";
import { waitsFor } from "../../../core/graph/ordering";
import type { Resource } from "../../../core/graph/resource";
import type { Stack } from "../../../core/graph/stack";
import { stackRule } from "../../../core/rules";
import { cidrContains, parseCidr } from "../../../core/values/cidr";
import { quote } from "../../../core/values/path";
import { written } from "../../../domain/aws/component-argument";
import { vpcOf } from "../../../domain/aws/ec2/vpc-join";
import { secondaryRange, subnet } from "../../../domain/aws/types";

const rangesByVpc = cached((stack: Stack) => groupBy(stack.all(secondaryRange), (range) => vpcOf(stack, range)));
const hasUntracedRange = cached((stack: Stack) => stack.all(secondaryRange).some((range) => !vpcOf(stack, range)));

export const awsSubnetRangeMismatch = stackRule({
  name: "aws-subnet-range-mismatch",
  summary: "A subnet's range must lie inside a range that its VPC has by the time the subnet is created.",
  level: "advisory",
  whyAdvisory: "the failure is not certain.",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/vpc/latest/userguide/subnet-sizing.html",
  fix: "Move the subnet inside the VPC's range, or attach a secondary range and make the subnet wait for it.",
  notes: "It is an advisory because a secondary range may be attached outside the stack, and a race may be won.",
  reads: subnet,
  check(resource, report, stack) {
    const field = resource.inputs.get("cidrBlock");
    const range = parseCidr(field.string());
    const network = vpcOf(stack, resource);
    if (!range || !network) return;
    const owners: Resource[] = [network, ...(rangesByVpc(stack).get(network) ?? [])];
    const blocks = owners.map(({ inputs }) => parseCidr(inputs.get("cidrBlock").string()));
    const owner = owners[blocks.findIndex((block) => block && cidrContains(block, range))];

    if (owner && owner !== network && stack.isOrdered && !waitsFor(stack, resource, owner)) {
      report({
        at: field,
        problem: `lies in the secondary range ${quote(owner.name)}, but the subnet does not depend on that association.`,
        consequence: 'If the subnet is created before the range is attached, EC2 refuses it ("InvalidSubnet.Range").',
        fix: `take vpcId from ${quote(owner.name)}, or add it to dependsOn.`,
      });
    }
    if (!owner && !blocks.includes(undefined) && stack.isComplete && !hasUntracedRange(stack)) {
      report({
        at: field,
        problem: `lies outside every CIDR range that the stack gives the VPC ${quote(network.name)}.`,
        consequence: 'EC2 would refuse the subnet ("InvalidSubnet.Range"), unless the range is attached elsewhere.',
        fix: `move ${written(field, { "awsx.ec2.Vpc": "subnetSpecs" })} inside the VPC's cidrBlock, or add an aws.ec2.VpcIpv4CidrBlockAssociation.`,
      });
    }
  },
});
