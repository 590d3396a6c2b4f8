import type { Stack } from "../../core/graph/stack";
import { type Fault, type Report, stackRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { parseMinor } from "../../core/values/kubernetes-version";
import { quote } from "../../core/values/path";
import { written } from "../../domain/aws/component-argument";
import type { NodeGroup } from "../../domain/eks/capacity";
import { familyOf, type InstanceFamily } from "../../domain/eks/instance-family";
import { groupArgument } from "../../domain/eks/node-arguments";
import {
  amiTypeFor,
  instanceTypesOf,
  LAST_AL2_MINOR,
  type StockImage,
  stockImageOf,
  templateOf,
} from "../../domain/eks/node-image";
import { eksRefuses } from "../../domain/eks/refusal";
import { nodeGroup } from "../../domain/eks/types";

const SNAPSHOTS: Partial<Record<StockImage["system"], { device: string; gib: number }>> = {
  AL2023: { device: "/dev/xvda", gib: 20 },
  WINDOWS: { device: "/dev/sda1", gib: 50 },
};

export const eksNodeGroupImageMismatch = stackRule({
  name: "eks-node-group-image-mismatch",
  summary: "A managed node group's image must fit its instance types and its disk.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/choosing-instance-type.html",
  fix: "Set the `amiType` that the message names, keep one architecture in a group, and give the disk the image's size.",
  notes:
    "An accelerator without its driver is an advisory. So is a small disk on Windows, or with no `amiType`: an older group may run Amazon Linux 2, which needs less. Instance families and AMI types that are newer than the tables pass.",
  reads: nodeGroup,
  check(group, report, stack) {
    const image = stockImageOf(stack, group);
    const families = instanceTypesOf(stack, group).flatMap((type) => familyOf(type) ?? []);
    const fault = mixOf(group, families) ?? (image && misfitOf(group, families, image));
    if (fault)
      report({
        ...fault,
        at: group.inputs.get("instanceTypes").isEmpty ? group.inputs.get("amiType") : group.inputs.get("instanceTypes"),
      });
    if (image) checkDisk(group, image, report, stack);
  },
});

function mixOf({ inputs }: NodeGroup, families: InstanceFamily[]): Fault | undefined {
  const arm = families.find(({ architecture }) => architecture === "arm64");
  const x86 = families.find(({ architecture }) => architecture === "x86_64");
  if (!arm || !x86) return undefined;
  return {
    problem: `mixes architectures: ${quote(arm.name)} is arm64 and ${quote(x86.name)} is x86_64.`,
    consequence:
      'One image cannot boot both, so EKS would refuse the group ("is not a valid instance type for requested amiType").',
    fix: `keep one architecture in ${groupArgument(inputs.get("instanceTypes"))}, and make a second node group for the other.`,
  };
}

function misfitOf({ inputs }: NodeGroup, families: InstanceFamily[], image: StockImage): Fault | undefined {
  const amiType = inputs.get("amiType");
  const chosen = `the ${amiType.isAbsent ? "default " : ""}amiType ${image.amiType}`;
  const clash = (family: InstanceFamily, trait: string): Pick<Fault, "problem" | "fix"> => ({
    problem: `pairs ${quote(family.name)} instances, which ${trait}, with ${chosen}.`,
    fix: `set ${groupArgument(amiType)} to "${amiTypeFor(image.system, family)}", or choose other instance types.`,
  });

  const foreign = families.find(({ architecture }) => architecture !== image.architecture);
  if (foreign) {
    return {
      ...clash(foreign, `have the ${foreign.architecture} architecture`),
      consequence: eksRefuses("is not a valid instance type for requested amiType", "the node group"),
    };
  }
  if (image.amiType.includes("NVIDIA") && families.some(({ name }) => name === "p2")) {
    return {
      problem: `pairs "p2" instances, whose GPUs need NVIDIA driver 470 or earlier, with ${chosen}.`,
      consequence: "That image has a later driver, so the nodes would not join, or would offer no GPU.",
      fix: 'choose a later GPU family, such as "g5".',
      doubt: "the failure is not certain.",
    };
  }
  const undriven = families.find(({ accelerator }) => accelerator && !hasDriver(image, accelerator));
  if (undriven) {
    return {
      ...clash(undriven, `have ${undriven.accelerator} accelerators`),
      consequence:
        "That image has no driver for them, so pods that ask for a GPU or a Neuron device would stay Pending.",
      doubt: "the failure is not certain.",
    };
  }
  const plain = families.find(({ accelerator }) => accelerator !== "NVIDIA");
  if (!plain || image.system !== "BOTTLEROCKET" || !hasDriver(image, "NVIDIA")) return undefined;
  return {
    ...clash(plain, "have no NVIDIA GPU"),
    consequence: "That image loads the GPU driver as it boots, so the nodes may never join.",
    doubt: "the failure is not certain.",
  };
}

function hasDriver({ amiType, system }: StockImage, accelerator: string): boolean {
  if (system === "WINDOWS" || amiType.endsWith("_GPU")) return true;
  return amiType.includes(accelerator) || (system === "BOTTLEROCKET" && accelerator === "NEURON");
}

function checkDisk(group: NodeGroup, image: StockImage, report: Report, stack: Stack): void {
  const snapshot = SNAPSHOTS[image.system];
  if (!snapshot) return;
  const { inputs } = group;
  const mappings = templateOf(stack, group).get("blockDeviceMappings").items();
  const root = mappings.find((mapping) => mapping.get("deviceName").is(snapshot.device));
  const size: Field = root ? root.get("ebs", "volumeSize") : inputs.get("diskSize");
  // The provider does not send a zero.
  if ((size.number() || Infinity) >= snapshot.gib) return;
  const mayBeAl2 =
    inputs.get("amiType").isAbsent && (parseMinor(inputs.get("version").string()) ?? 0) <= LAST_AL2_MINOR;
  report({
    at: size,
    problem: `makes the root disk smaller than the ${snapshot.gib} GiB of the ${image.amiType} image.`,
    consequence: eksRefuses(`is smaller than snapshot …, expect size>= ${snapshot.gib}GB`, "the node group"),
    fix: `set ${written(size, { "eks.ManagedNodeGroup": "diskSize" })} to ${snapshot.gib} or more.`,
    doubt: (mayBeAl2 || image.system === "WINDOWS") && "the failure is not certain.",
  });
}
