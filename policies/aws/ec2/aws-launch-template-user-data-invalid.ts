import { resourceRule } from "../../../core/rules";
import { written } from "../../../domain/aws/component-argument";
import { decodeUserData, isPlainText } from "../../../domain/aws/ec2/user-data";
import { launchTemplate } from "../../../domain/aws/types";

const MOST_BYTES = 16_384;

export const awsLaunchTemplateUserDataInvalid = resourceRule({
  name: "aws-launch-template-user-data-invalid",
  summary: "A launch template's user data must be base64, and at most 16 KiB before it is encoded.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/user-data.html",
  fix: "Encode the user data as base64, and fetch a long script at boot.",
  reads: launchTemplate,
  check({ inputs }, report) {
    const userData = inputs.get("userData");
    if (isPlainText(userData.string() ?? "")) {
      report({
        at: userData,
        problem: "is not base64.",
        consequence: "EC2 would refuse the launch template with InvalidUserData.Malformed.",
        fix: 'encode it, as with Buffer.from(text).toString("base64").',
      });
    } else if ((decodeUserData(userData)?.length ?? 0) > MOST_BYTES) {
      const argument = written(userData, {
        "eks.ManagedNodeGroup": "userData",
        "eks.NodeGroupV2": "nodeUserData",
        "eks.Cluster": "nodeUserData",
      });
      report({
        at: userData,
        problem: `holds more than ${MOST_BYTES} bytes once decoded.`,
        consequence: "EC2 would refuse the launch template: user data is limited to 16 KiB.",
        fix: `shorten ${argument}, for instance by fetching the script from S3 at boot.`,
      });
    }
  },
});
