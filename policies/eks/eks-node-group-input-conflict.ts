import { type Report, resourceRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import type { NodeGroup } from "../../domain/eks/capacity";
import { groupArgument } from "../../domain/eks/node-arguments";
import { parseAmiType } from "../../domain/eks/node-image";
import { eksRefuses } from "../../domain/eks/refusal";
import { nodeGroup } from "../../domain/eks/types";

export const eksNodeGroupInputConflict = resourceRule({
  name: "eks-node-group-input-conflict",
  summary: "A managed node group must not set two inputs that exclude each other.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/APIReference/API_CreateNodegroup.html",
  fix: "Keep one of the two. Beside a launch template, the disk and the SSH key belong in the template.",
  reads: nodeGroup,
  check(group, report) {
    checkBesideTemplate(group, report);
    checkAlternatives(group, report);
    checkWarmPool(group, report);
  },
});

function checkBesideTemplate({ inputs }: NodeGroup, report: Report): void {
  if (!isSet(inputs.get("launchTemplate"))) return;
  const settings = [
    {
      field: inputs.get("diskSize"),
      error: "Disk size must be specified within the launch template",
      place: "blockDeviceMappings[].ebs.volumeSize",
    },
    {
      field: inputs.get("remoteAccess"),
      error: "Remote access configuration cannot be specified with a launch template",
      place: "keyName and vpcSecurityGroupIds",
    },
  ];
  for (const { field, error, place } of settings.filter(({ field }) => isSet(field))) {
    report({
      at: field,
      problem: "is set, and the node group has a launchTemplate.",
      consequence: eksRefuses(error, "the node group"),
      fix: `remove ${groupArgument(field)}, and set ${place} in a launch template of your own.`,
    });
  }
}

function checkAlternatives({ inputs }: NodeGroup, report: Report): void {
  const repair = inputs.get("nodeRepairConfig");
  const pairs: [Field, Field][] = [
    [inputs.get("nodeGroupName"), inputs.get("nodeGroupNamePrefix")],
    [inputs.get("updateConfig", "maxUnavailable"), inputs.get("updateConfig", "maxUnavailablePercentage")],
    [repair.get("maxParallelNodesRepairedCount"), repair.get("maxParallelNodesRepairedPercentage")],
    [repair.get("maxUnhealthyNodeThresholdCount"), repair.get("maxUnhealthyNodeThresholdPercentage")],
  ];
  for (const [first, second] of pairs.filter((pair) => pair.every(isSet))) {
    report({
      at: second,
      problem: `is set together with ${first.path}.`,
      consequence: "The provider and EKS take only one of the two, so the node group would be refused.",
      fix: `remove ${groupArgument(first)} or ${groupArgument(second)}.`,
    });
  }
}

function checkWarmPool({ inputs }: NodeGroup, report: Report): void {
  if (parseAmiType(inputs.get("amiType").string())?.system !== "BOTTLEROCKET") return;
  const state = inputs.get("warmPoolConfig", "poolState");
  const reuse = inputs.get("warmPoolConfig", "reuseOnScaleIn");
  for (const field of [state, reuse].filter((setting) => setting.is("HIBERNATED", true))) {
    report({
      at: field,
      problem: "asks for a warm pool feature, and amiType is a Bottlerocket image.",
      consequence: "EKS supports neither hibernation nor reuse on scale-in with Bottlerocket.",
      fix: `remove ${groupArgument(field)}, or choose an AL2023 amiType.`,
      doubt: "the failure is not certain.",
    });
  }
}

/** The provider sends neither an empty value nor a zero. */
function isSet(field: Field): boolean {
  return field.isPresent && !field.isEmpty && !field.is(0);
}
