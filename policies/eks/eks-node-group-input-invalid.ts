import { type Report, resourceRule } from "../../core/rules";
import { formatMinor, parseTypedMinor } from "../../core/values/kubernetes-version";
import { parseArn } from "../../domain/aws/arn";
import type { NodeGroup } from "../../domain/eks/capacity";
import { groupArgument } from "../../domain/eks/node-arguments";
import { parseAmiType, type System } from "../../domain/eks/node-image";
import { eksRefuses } from "../../domain/eks/refusal";
import { nodeGroup } from "../../domain/eks/types";

const AMAZON_LINUX_RELEASE = { form: /^1\.\d+\.\d+-\d{8}$/, example: "1.33.0-20250704" };
const RELEASES: Record<System, { form: RegExp; example: string }> = {
  AL2: AMAZON_LINUX_RELEASE,
  AL2023: AMAZON_LINUX_RELEASE,
  BOTTLEROCKET: { form: /^\d+\.\d+\.\d+-[0-9a-f]{8}$/, example: "1.34.0-18d04e52" },
  WINDOWS: { form: /^1\.\d+-\d{4}\.\d\d\.\d\d$/, example: "1.31-2024.11.12" },
};
/** An image's id or name, a Git tag, or a version without its build. */
const NOT_A_RELEASE = /^(ami-|amazon-eks-|v\d|[\d.]+$)/;

export const eksNodeGroupInputInvalid = resourceRule({
  name: "eks-node-group-input-invalid",
  summary: "A managed node group's versions, instance types and role must have the form that EKS expects.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/APIReference/API_CreateNodegroup.html",
  fix: "Write the value in the form that the message shows.",
  notes: "A release of a form that the pack has never seen passes.",
  reads: nodeGroup,
  check(group, report) {
    checkVersions(group, report);
    checkRelease(group, report);
    for (const type of group.inputs.get("instanceTypes").items()) {
      if (!type.isNot("") || /^[a-z0-9-]+\.[a-z0-9-]+$/i.test(type.string() ?? "")) continue;
      report({
        at: type,
        problem: "is not one instance type.",
        consequence: "EKS would refuse the node group.",
        fix: `give each type its own element of ${groupArgument(group.inputs.get("instanceTypes"))}, as family and size: "m7i.large".`,
      });
    }
    const role = group.inputs.get("nodeRoleArn");
    if (parseArn(role.string())?.resource.startsWith("instance-profile/")) {
      report({
        at: role,
        problem: "is the ARN of an instance profile.",
        consequence: "EKS makes its own instance profile from a role, and would refuse the node group.",
        fix: `set ${groupArgument(role)} to the ARN of the profile's role.`,
      });
    }
  },
});

function checkVersions({ inputs }: NodeGroup, report: Report): void {
  const version = inputs.get("version");
  const meant = parseTypedMinor(version.string() ?? "");
  if (meant !== undefined && version.isNot(formatMinor(meant))) {
    report({
      at: version,
      problem: "is not a Kubernetes version as EKS writes it: major and minor, and nothing else.",
      consequence: "EKS would refuse the node group.",
      fix: `set ${groupArgument(version)} to the string "${formatMinor(meant)}".`,
    });
  }
  const templateVersion = inputs.get("launchTemplate", "version");
  if (/^(latest|default|undefined|0)$/i.test(templateVersion.string() ?? "")) {
    report({
      at: templateVersion,
      problem: "is not a version of a launch template.",
      consequence: "EC2 would not find the template's version, and EKS would refuse the node group.",
      fix: `set ${groupArgument(templateVersion)} to the template's latestVersion, as a string.`,
    });
  }
}

function checkRelease({ inputs }: NodeGroup, report: Report): void {
  const release = inputs.get("releaseVersion");
  const text = release.string() ?? "";
  const amiType = inputs.get("amiType");
  // EKS reports a custom AMI's id as the release, and `pulumi import` writes it into the program.
  if (text.startsWith("ami-") && (amiType.is("CUSTOM") || amiType.isUnknown)) return;
  const image = parseAmiType(amiType.string());
  const { form, example } = RELEASES[image?.system ?? "AL2023"];
  const isAnotherSystems = image && !form.test(text) && Object.values(RELEASES).some((other) => other.form.test(text));
  if (!isAnotherSystems && !NOT_A_RELEASE.test(text)) return;
  report({
    at: release,
    problem: `is not a release of ${image ? `the ${image.amiType} image` : "an EKS image"}.`,
    consequence: eksRefuses("Requested release version … is not valid for kubernetes version …", "the node group"),
    fix: `write ${groupArgument(release)} in the form "${example}", or leave it out to get the newest.`,
  });
}
