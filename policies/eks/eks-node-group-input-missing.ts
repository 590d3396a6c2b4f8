import { resourceRule } from "../../core/rules";
import { groupArgument } from "../../domain/eks/node-arguments";
import { eksRefuses } from "../../domain/eks/refusal";
import { nodeGroup } from "../../domain/eks/types";

export const eksNodeGroupInputMissing = resourceRule({
  name: "eks-node-group-input-missing",
  summary: "A managed node group must have the inputs that its other inputs call for.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/APIReference/API_CreateNodegroup.html",
  fix: "Add the input that the message names, or remove the setting that calls for it.",
  reads: nodeGroup,
  check({ inputs }, report) {
    const template = inputs.get("launchTemplate");
    if (template.isPresent && template.get("id").isEmpty && template.get("name").isEmpty) {
      report({
        at: template,
        problem: "has neither an id nor a name.",
        consequence: eksRefuses(
          "Either a launch template ID or a launch template name must be specified in the request",
          "the node group",
        ),
        fix: `set ${groupArgument(template.get("id"))} to the launch template's id.`,
      });
    }
    if (template.isAbsent && inputs.get("amiType").is("CUSTOM")) {
      report({
        at: inputs.get("amiType"),
        problem: 'is "CUSTOM", but there is no launchTemplate to name the image.',
        consequence: eksRefuses(
          "Launch template details can't be null for Custom ami type node group",
          "the node group",
        ),
        fix: `set ${groupArgument(template)} to a template with an imageId, or choose a stock amiType.`,
      });
    }
    if (template.isAbsent && inputs.get("capacityType").is("CAPACITY_BLOCK")) {
      report({
        at: inputs.get("capacityType"),
        problem: 'is "CAPACITY_BLOCK", but there is no launchTemplate to name the reservation.',
        consequence: "EKS would refuse the node group.",
        fix: `set ${groupArgument(template)} to a template that targets the Capacity Block.`,
      });
    }

    const update = inputs.get("updateConfig");
    if (update.isPresent && update.isEmpty) {
      report({
        at: update,
        problem: "is empty.",
        consequence: "The node group would be refused: the block needs maxUnavailable or maxUnavailablePercentage.",
        fix: `set ${groupArgument(update.get("maxUnavailable"))} to 1, or remove the block.`,
      });
    }

    const access = inputs.get("remoteAccess");
    if (
      template.isAbsent &&
      access.get("sourceSecurityGroupIds").items().length > 0 &&
      access.get("ec2SshKey").isEmpty
    ) {
      report({
        at: access,
        problem: "names source security groups, but no ec2SshKey.",
        consequence: eksRefuses("ec2SshKey in remote-access can't be empty", "the node group"),
        fix: `set ${groupArgument(access.get("ec2SshKey"))}, or remove the block.`,
      });
    }
  },
});
