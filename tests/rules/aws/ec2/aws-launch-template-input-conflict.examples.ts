import { templateInputs } from "../../../support/eks-nodes";
import type { CheckExamples } from "../../../support/examples";
import { unknown } from "../../../support/stack-spec";

const { accepts, advises, blocks } = templateInputs;
const groups = ["sg-0a1b2c3d4e5f60001"];
const volume = (ebs: Record<string, unknown>) => ({ blockDeviceMappings: [{ deviceName: "/dev/xvda", ebs }] });
const EBS = "blockDeviceMappings[0].ebs";
const kmsKeyId = "arn:aws:kms:us-east-2:111122223333:alias/disks";

export default {
  "ec2-launch-template-security-groups-set-once": {
    fails: [
      blocks(
        "security groups in both places",
        { vpcSecurityGroupIds: groups, networkInterfaces: [{ securityGroups: groups }] },
        { vpcSecurityGroupIds: "so is networkInterfaces[0].securityGroups" },
      ),
    ],
    passes: [
      accepts("security groups on the interface", {
        vpcSecurityGroupIds: [],
        networkInterfaces: [{ securityGroups: groups }],
      }),
      accepts("security groups on the instance", {
        vpcSecurityGroupIds: groups,
        networkInterfaces: [],
      }),
    ],
  },
  "ec2-launch-template-interface-holds-security-groups": {
    fails: [
      advises(
        "security groups beside a network interface",
        { vpcSecurityGroupIds: groups, networkInterfaces: [{ associatePublicIpAddress: "false" }] },
        { vpcSecurityGroupIds: "must be a part of it" },
      ),
    ],
    passes: [
      accepts("security groups in the network interface", {
        networkInterfaces: [{ associatePublicIpAddress: "false", securityGroups: groups }],
      }),
    ],
  },
  "ec2-launch-template-iops-suits-volume-type": {
    fails: [
      blocks("speeds for a gp2 volume", volume({ volumeType: "gp2", iops: 3000, throughput: 125 }), {
        [`${EBS}.iops`]: "of type gp2",
        [`${EBS}.throughput`]: '"gp3"',
      }),
    ],
    passes: [
      accepts("speeds for a gp3 volume", volume({ volumeType: "gp3", iops: 3000, throughput: 125 })),
      accepts("speeds for the image's volume type", volume({ iops: 3000 })),
      accepts("zeros, which are not sent", volume({ volumeType: "gp2", iops: 0, throughput: unknown })),
    ],
  },
  "ec2-launch-template-throughput-suits-volume-type": {
    fails: [
      blocks("throughput for an io2 volume", volume({ volumeType: "io2", iops: 3000, throughput: 125 }), {
        [`${EBS}.throughput`]: "of type io2",
      }),
    ],
    passes: [accepts("an io2 volume without throughput", volume({ volumeType: "io2", iops: 3000 }))],
  },
  "ec2-launch-template-kms-key-needs-encryption": {
    fails: [
      advises("a key without encryption", volume({ kmsKeyId }), { [`${EBS}.kmsKeyId`]: 'set encrypted to "true"' }),
    ],
    passes: [accepts("a key with encryption", volume({ kmsKeyId, encrypted: "true" }))],
  },
} satisfies CheckExamples;
