import { anyOf, resourceType } from "../../core/graph/resource-type";
import type { Stack } from "../../core/graph/stack";
import { type Report, stackRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { quote } from "../../core/values/path";
import { isDeployed } from "../../domain/aws/history";
import { launchTemplate, subnet } from "../../domain/aws/types";
import type { NodeGroup } from "../../domain/eks/capacity";
import { groupArgument } from "../../domain/eks/node-arguments";
import { type Template, templateOf } from "../../domain/eks/node-image";
import { nodeGroup } from "../../domain/eks/types";

/** An unknown that comes from one of these is its id, name or ARN, and so not empty. */
const identified = anyOf(subnet, launchTemplate, resourceType("aws:iam/instanceProfile:InstanceProfile"));

export const eksNodeGroupTemplateConflict = stackRule({
  name: "eks-node-group-template-conflict",
  summary: "A managed node group's launch template must leave to EKS what EKS sets, and not repeat the group.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/launch-templates.html",
  fix: "Remove the setting from the place that the message names.",
  notes:
    "Only a template of the same stack is read, and only when the group uses its latest version. A setting that is unknown, and so may turn out empty, gives an advisory. So do Spot options beside a custom image.",
  reads: nodeGroup,
  check(group, report, stack) {
    checkReference(group, report, stack);
    const template = templateOf(stack, group);
    if (!template.isPresent) return;
    checkForbidden(group, template, report, stack);
    if (!describesRunningImage(stack, group)) checkRepeated(group, template, report);
    checkRequired(group, template, report);
  },
});

function isCertainlySet(stack: Stack, field: Field): boolean {
  return field.isNot("", false) || (field.isComputed && stack.sources(field, identified).length > 0);
}

function checkReference({ inputs }: NodeGroup, report: Report, stack: Stack): void {
  const [id, name] = [inputs.get("launchTemplate", "id"), inputs.get("launchTemplate", "name")];
  if (!name.isNot("") || !isCertainlySet(stack, id)) return;
  report({
    at: name,
    problem: `is set together with ${id.path}.`,
    consequence: "The provider and EKS take only one of the two, so the node group would be refused.",
    fix: `remove ${groupArgument(name)}.`,
  });
}

function checkForbidden(group: NodeGroup, template: Template, report: Report, stack: Stack): void {
  const isSet = (field: Field): boolean => isCertainlySet(stack, field);
  const forbid = (field: Field, reason: string, instead = "", advisory = false): void =>
    report({
      at: field,
      problem: `is set, and the managed node group ${quote(group.name)} uses this launch template.`,
      consequence: `EKS would refuse the node group${reason}.`,
      fix: `remove ${field.path} from the template${instead}.`,
      doubt: advisory && "the failure is not certain.",
    });

  const profile = template.get("iamInstanceProfile");
  if (isSet(profile.get("arn")) || isSet(profile.get("name"))) {
    forbid(profile, ": it makes its own instance profile", "; the group's nodeRoleArn gives the role");
  }
  for (const network of template.get("networkInterfaces").items()) {
    if (!isSet(network.get("subnetId"))) continue;
    const reason = ' ("You must not specify a subnet in your launch template")';
    forbid(network.get("subnetId"), reason, ", and list the subnet in the group's subnetIds");
  }
  const lifecycle = [
    template.get("instanceInitiatedShutdownBehavior"),
    template.get("hibernationOptions", "configured"),
  ];
  if (group.inputs.get("warmPoolConfig").isAbsent) {
    for (const field of lifecycle.filter(isSet)) forbid(field, ": it controls shutdown and hibernation itself");
  }
  if (template.get("instanceMarketOptions", "marketType").is("spot")) {
    const reason = ' ("Instance market options are not supported with the launch template")';
    // One report has EKS accept them beside a custom image (terraform-aws-modules/terraform-aws-eks#1844).
    const mayPass = !template.get("imageId").isEmpty;
    forbid(template.get("instanceMarketOptions"), reason, `, and set the group's capacityType to "SPOT"`, mayPass);
  }
}

/** `pulumi import` copies what EKS reports for a custom AMI: a version, and the image's id as the release. */
function describesRunningImage(stack: Stack, group: NodeGroup): boolean {
  const release = group.inputs.get("releaseVersion").string() ?? "";
  const amiType = group.inputs.get("amiType");
  return release.startsWith("ami-") && (amiType.is("CUSTOM") || amiType.isUnknown) && isDeployed(stack, group);
}

function checkRepeated({ inputs }: NodeGroup, template: Template, report: Report): void {
  const image = template.get("imageId");
  const repeated = [
    {
      own: inputs.get("instanceTypes"),
      isSet: inputs.get("instanceTypes").items().length > 0,
      other: template.get("instanceType"),
      reason: ' ("Cannot specify instance types in launch template and API request")',
    },
    {
      own: inputs.get("amiType"),
      isSet: inputs.get("amiType").isNot("", "CUSTOM"),
      other: image,
      reason:
        ' ("You cannot specify an AMI Type other than CUSTOM, when specifying an image id in your launch template")',
    },
    {
      own: inputs.get("version"),
      isSet: inputs.get("version").isNot(""),
      other: image,
      reason: ' ("You cannot specify a kubernetes version to use when specifying an image id")',
    },
    {
      own: inputs.get("releaseVersion"),
      isSet: inputs.get("releaseVersion").isNot(""),
      other: image,
      reason: ": a custom AMI has no release version",
    },
  ];
  for (const { own, isSet, other, reason } of repeated) {
    if (!isSet || other.isEmpty) continue;
    report({
      at: own,
      problem: `is set, and so is ${other.path} in the launch template ${quote(template.resource.name)}.`,
      consequence: `EKS would refuse the node group${reason}.`,
      fix: `remove ${groupArgument(own)}, or the template's ${other.path}.`,
      doubt: !other.isPresent && "the failure is not certain.",
    });
  }
}

function checkRequired({ inputs }: NodeGroup, template: Template, report: Report): void {
  const capacityType = inputs.get("capacityType");
  const market = template.get("instanceMarketOptions", "marketType");
  const reservation = template.get("capacityReservationSpecification", "capacityReservationTarget");
  const needs = [
    { own: inputs.get("amiType"), value: "CUSTOM", needed: [template.get("imageId")] },
    { own: capacityType, value: "CAPACITY_BLOCK", needed: [market, reservation] },
  ];
  for (const { own, value, needed } of needs) {
    const missing = needed.find((field) => field.isEmpty);
    if (!own.is(value) || !missing) continue;
    report({
      at: own,
      problem: `is "${value}", but the launch template ${quote(template.resource.name)} has no ${missing.path}.`,
      consequence: "EKS would refuse the node group.",
      fix: `set ${missing.path} in the template, or remove ${groupArgument(own)}.`,
    });
  }
  if (market.is("capacity-block") && capacityType.or("ON_DEMAND").isNot("CAPACITY_BLOCK")) {
    report({
      at: capacityType,
      problem: `is not "CAPACITY_BLOCK", but the launch template ${quote(template.resource.name)} asks for one.`,
      consequence: "EKS would refuse the node group.",
      fix: `set ${groupArgument(capacityType)} to "CAPACITY_BLOCK".`,
    });
  }
}
