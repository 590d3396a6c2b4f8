import { groupInputs, OUTSIDE_TEMPLATE } from "../../support/eks-nodes";
import type { CheckExamples } from "../../support/examples";
import { unknown } from "../../support/stack-spec";

const { accepts, blocks } = groupInputs;
const sourceSecurityGroupIds = ["sg-0a1b2c3d4e5f60001"];

export default {
  "eks-launch-template-needs-id-or-name": {
    fails: [
      blocks(
        "a launch template with only a version",
        { launchTemplate: { version: "1" } },
        { launchTemplate: "neither an id nor a name" },
      ),
    ],
    passes: [
      accepts("a launch template with an id", { launchTemplate: OUTSIDE_TEMPLATE }),
      accepts("a launch template with a name", { launchTemplate: { name: "nodes", version: "1" } }),
      accepts("an unknown template id", { launchTemplate: { id: unknown, version: unknown } }),
    ],
  },
  "eks-custom-ami-type-needs-launch-template": {
    fails: [
      blocks(
        "a custom image without a template",
        { amiType: "CUSTOM" },
        { amiType: "can't be null for Custom ami type" },
      ),
    ],
    passes: [
      accepts("a custom image with a template", { amiType: "CUSTOM", launchTemplate: OUTSIDE_TEMPLATE }),
      accepts("an unknown template", { amiType: "CUSTOM", launchTemplate: unknown }),
    ],
  },
  "eks-capacity-block-needs-launch-template": {
    fails: [
      blocks(
        "a Capacity Block without a template",
        { capacityType: "CAPACITY_BLOCK" },
        { capacityType: "no launchTemplate" },
      ),
    ],
    passes: [
      accepts("a Capacity Block with a template", { capacityType: "CAPACITY_BLOCK", launchTemplate: OUTSIDE_TEMPLATE }),
      accepts("a custom image on a Capacity Block, with a template", {
        amiType: "CUSTOM",
        capacityType: "CAPACITY_BLOCK",
        launchTemplate: OUTSIDE_TEMPLATE,
      }),
    ],
  },
  "eks-node-update-config-needs-limit": {
    fails: [blocks("an empty update configuration", { updateConfig: {} }, { updateConfig: "needs maxUnavailable" })],
    passes: [accepts("an update limit", { updateConfig: { maxUnavailable: 1 } })],
  },
  "eks-node-remote-access-needs-key": {
    fails: [
      blocks(
        "remote access without a key",
        { remoteAccess: { sourceSecurityGroupIds } },
        { remoteAccess: "ec2SshKey in remote-access can't be empty" },
      ),
    ],
    passes: [
      accepts("remote access with a key", { remoteAccess: { ec2SshKey: "ops", sourceSecurityGroupIds } }),
      accepts("empty remote access, which is not sent", { remoteAccess: {} }),
    ],
  },
} satisfies CheckExamples;
