import type { types } from "@pulumi/aws";
import { type Report, resourceRule } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { launchTemplate } from "../../../domain/aws/types";

const NO_LAUNCH =
  "EC2 would launch no instance from the template, so a node group or autoscaling group that uses it would fail.";
const FIXED_SPEED = ["gp2", "sc1", "st1", "standard"];

export const awsLaunchTemplateInputConflict = resourceRule({
  name: "aws-launch-template-input-conflict",
  summary: "A launch template must not combine settings from which EC2 can launch no instance.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_LaunchTemplateEbsBlockDeviceRequest.html",
  fix: "Keep security groups in one place, and give each volume only the settings of its type.",
  notes:
    "A KMS key on a volume that does not ask for encryption is an advisory: the account may encrypt by default. So are security groups beside a network interface that has none, since only autoscaling groups are known to refuse that.",
  reads: launchTemplate,
  check({ inputs }, report) {
    const instanceGroups = inputs.get("vpcSecurityGroupIds");
    const interfaceGroups = inputs
      .get("networkInterfaces")
      .items()
      .map((network) => network.get("securityGroups"));
    const repeated = interfaceGroups.find((groups) => groups.items().length > 0);
    if (repeated && instanceGroups.items().length > 0) {
      report({
        at: instanceGroups,
        problem: `is set, and so is ${repeated.path}: security groups go on the instance or on its network interfaces.`,
        consequence: NO_LAUNCH,
        fix: `move the groups of vpcSecurityGroupIds to ${repeated.path}.`,
      });
    } else if (interfaceGroups[0]?.isEmpty && instanceGroups.items().length > 0) {
      report({
        at: instanceGroups,
        problem: "is set beside networkInterfaces, which must then hold the security groups.",
        consequence:
          'An autoscaling group would refuse the template ("When a network interface is provided, the security groups must be a part of it").',
        fix: `move the groups of vpcSecurityGroupIds to ${interfaceGroups[0].path}.`,
        doubt: "the failure is not certain.",
      });
    }
    for (const mapping of inputs.get("blockDeviceMappings").items()) checkVolume(mapping.get("ebs"), report);
  },
});

function checkVolume(volume: Field<types.input.ec2.LaunchTemplateBlockDeviceMappingEbs>, report: Report): void {
  const type = volume.get("volumeType");
  const speeds = [
    { field: volume.get("iops"), refusedBy: FIXED_SPEED },
    { field: volume.get("throughput"), refusedBy: [...FIXED_SPEED, "io1", "io2"] },
  ];
  for (const { field, refusedBy } of speeds) {
    if (!field.number() || !type.is(...refusedBy)) continue;
    report({
      at: field,
      problem: `is set on a volume of type ${type.string()}, which does not take it.`,
      consequence: NO_LAUNCH,
      fix: 'remove it, or set volumeType to "gp3".',
    });
  }
  const key = volume.get("kmsKeyId");
  if (key.isNot("") && volume.get("encrypted").or("false").is("false", false)) {
    report({
      at: key,
      problem: "names a KMS key for a volume that is not marked as encrypted.",
      consequence: NO_LAUNCH,
      fix: 'set encrypted to "true" beside it.',
      doubt: "the failure is not certain.",
    });
  }
}
