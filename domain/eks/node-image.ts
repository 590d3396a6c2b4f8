// The image that a managed node group boots, and the launch template that may choose it.
import type { ec2 } from "@pulumi/aws";
import type { Resource } from "../../core/graph/resource";
import type { Stack } from "../../core/graph/stack";
import { table } from "../../core/table";
import type { Field } from "../../core/values/field";
import { UNSEEN } from "../../core/values/value";
import { isDeployed } from "../aws/history";
import { referent } from "../aws/references";
import { launchTemplate } from "../aws/types";
import type { NodeGroup } from "./capacity";

export type Template = Field<ec2.LaunchTemplateArgs>;
export type Architecture = "arm64" | "x86_64";
export type System = "AL2" | "AL2023" | "BOTTLEROCKET" | "WINDOWS";

/** One of the images that EKS publishes. */
export interface StockImage {
  readonly amiType: string;
  readonly system: System;
  readonly architecture: Architecture;
}

/** EKS has no Amazon Linux 2 image for a later Kubernetes version. */
export const LAST_AL2_MINOR = 32;

const amiTypes = table<{ amiTypes: string[] }>("eks-ami-types");
const SYSTEMS: readonly System[] = ["AL2", "AL2023", "BOTTLEROCKET", "WINDOWS"];
const DEFAULT_AMI_TYPE = "AL2023_x86_64_STANDARD";

/** Undefined for CUSTOM, and for a type that is newer than the table. */
export function parseAmiType(amiType: string | undefined): StockImage | undefined {
  if (amiType === undefined || !amiTypes().amiTypes.includes(amiType)) return undefined;
  const system = SYSTEMS.find((name) => amiType.startsWith(`${name}_`));
  return system && { amiType, system, architecture: amiType.includes("_ARM_64") ? "arm64" : "x86_64" };
}

/** The image that the group has, or that EKS would give it. Undefined when the template may name one of its own. */
export function stockImageOf(stack: Stack, group: NodeGroup): StockImage | undefined {
  if (!templateOf(stack, group).get("imageId").isEmpty) return undefined;
  const stored = stack.outputs(group).get("amiType").string();
  return parseAmiType(
    group.inputs
      .get("amiType")
      .or(stored || DEFAULT_AMI_TYPE)
      .string(),
  );
}

/** The inputs of the group's launch template: absent if it has none, unknown if the stack does not show them. */
export function templateOf(stack: Stack, group: NodeGroup): Template {
  const reference = group.inputs.get("launchTemplate");
  if (reference.isAbsent) return reference.holding(undefined);
  const key = reference.get("id").isEmpty ? reference.get("name") : reference.get("id");
  const template = referent(stack, key, launchTemplate);
  return template && isLatest(stack, template, reference.get("version")) ? template.inputs : reference.holding(UNSEEN);
}

/** A template's inputs describe its latest version only, and a group may stay on an earlier one. */
function isLatest(stack: Stack, template: Resource<ec2.LaunchTemplateArgs>, version: Field): boolean {
  if (!isDeployed(stack, template) || version.is("$Latest")) return true;
  if (version.is("$Default")) return template.inputs.get("updateDefaultVersion").is(true);
  const latest = stack.outputs(template).get("latestVersion");
  if (version.isUnknown) return latest.isUnknown;
  // A program may pass latestVersion on as the number that it is.
  const [wanted, newest] = [version, latest].map((field) => field.string() ?? field.number()?.toString());
  return wanted !== undefined && wanted === newest;
}

/** The fields that name the group's instance types, wherever they stand. Some may be unknown. */
export function instanceTypesOf(stack: Stack, group: NodeGroup): Field[] {
  const listed = group.inputs.get("instanceTypes");
  if (!listed.isEmpty) return listed.items();
  const inTemplate = templateOf(stack, group).get("instanceType");
  if (!inTemplate.isEmpty) return [inTemplate];
  // An existing group keeps the types that it has.
  return isDeployed(stack, group) && stack.outputs(group).get("instanceTypes").isPresent
    ? []
    : [listed.holding("t3.medium")];
}

/** The stock image for a kind of instance, in the same system where that has one. */
export function amiTypeFor(system: System, kind: { architecture: Architecture; accelerator?: string }): string {
  const architecture = kind.architecture === "arm64" ? "ARM_64" : "x86_64";
  if (system !== "BOTTLEROCKET") return `AL2023_${architecture}_${kind.accelerator ?? "STANDARD"}`;
  return `BOTTLEROCKET_${architecture}${kind.accelerator === "NVIDIA" ? "_NVIDIA" : ""}`;
}
