import type { Resource } from "../../core/graph/resource";
import { anyOf } from "../../core/graph/resource-type";
import { resourceRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { written } from "../../domain/aws/component-argument";
import { autoscalingGroup } from "../../domain/eks/capacity";
import { nodeGroup } from "../../domain/eks/types";

export const eksNodeGroupScalingInvalid = resourceRule({
  name: "eks-node-group-scaling-invalid",
  summary: "A node group's desired size must lie between its minimum and its maximum.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/APIReference/API_NodegroupScalingConfig.html",
  fix: "Set the three sizes so that minimum ≤ desired ≤ maximum.",
  notes:
    "Autoscaling groups are checked too. The eks components default to a minimum of 1, a desired size of 2 and a maximum of 2, so raising one alone can break the order. A size under `ignoreChanges` gives an advisory, since an autoscaler may have moved the real one.",
  reads: anyOf(nodeGroup, autoscalingGroup),
  check(group, report) {
    const [min, desired, max] = sizesOf(group);
    const pairs = [
      [min, max],
      [min, desired],
      [desired, max],
    ] as const;
    const [low, high] = pairs.find(([a, b]) => (a.number() ?? -Infinity) > (b.number() ?? Infinity)) ?? [];
    if (!low || !high) return;
    const isDesired = low === desired || high === desired;
    report({
      at: low,
      problem: `is greater than ${high.path}.`,
      consequence: group.is(nodeGroup)
        ? `EKS would refuse the node group${isDesired ? ` ("${nameOf(low)} can't be greater than ${nameOf(high)}")` : ""}.`
        : "Auto Scaling would refuse the group with a ValidationError.",
      fix: `lower ${argumentFor(low)}, or raise ${argumentFor(high)}.`,
      doubt: (low.isIgnored || high.isIgnored) && "the failure is not certain.",
    });
  },
});

function sizesOf(group: Resource): [min: Field, desired: Field, max: Field] {
  if (group.is(nodeGroup)) {
    const scaling = group.inputs.get("scalingConfig");
    return [scaling.get("minSize"), scaling.get("desiredSize"), scaling.get("maxSize")];
  }
  const desired = group.inputs.get("desiredCapacity");
  // The provider does not send a desired capacity of zero.
  return [
    group.inputs.get("minSize"),
    desired.is(0) ? desired.holding(undefined) : desired,
    group.inputs.get("maxSize"),
  ];
}

function nameOf(size: Field): string {
  return String(size.steps.at(-1));
}

function argumentFor(size: Field): string {
  const { path } = size;
  return written(size, { "eks.ManagedNodeGroup": path, "eks.NodeGroupV2": path, "eks.Cluster": path });
}
