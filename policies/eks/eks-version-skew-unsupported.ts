import type { Resource } from "../../core/graph/resource";
import { anyOf } from "../../core/graph/resource-type";
import type { Stack } from "../../core/graph/stack";
import { semver } from "../../core/libraries";
import { type Report, stackRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { formatMinor, type Minor, parseMinor } from "../../core/values/kubernetes-version";
import { isDeployed } from "../../domain/aws/history";
import { type Addon, addonArgument, factsOf } from "../../domain/eks/addons";
import { clusterOfGroup, type NodeGroup } from "../../domain/eks/capacity";
import { groupArgument } from "../../domain/eks/node-arguments";
import { amiTypeFor, LAST_AL2_MINOR, parseAmiType } from "../../domain/eks/node-image";
import { eksRefuses } from "../../domain/eks/refusal";
import { addon, nodeGroup } from "../../domain/eks/types";
import {
  configuredVersion,
  exactly,
  statedVersion,
  type VersionRange,
  versionsInQuestion,
} from "../../domain/eks/versions";

const WIDEST_SKEW = 3;
/** Amazon Linux and Windows releases start with the Kubernetes version. Bottlerocket's have numbers of their own. */
const DATED_RELEASE = /^1\.\d+(\.\d+-20\d{6}|-20\d\d\.\d\d\.\d\d)$/;

interface ControlPlane {
  /** Undefined when the cluster leaves the version to EKS. */
  readonly versions?: VersionRange;
  readonly isCertain: boolean;
}

export const eksVersionSkewUnsupported = stackRule({
  name: "eks-version-skew-unsupported",
  summary: "Node groups, their images and add-ons must suit the cluster's Kubernetes version.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/update-cluster.html",
  fix: "Use the cluster's version, and upgrade the control plane first.",
  notes:
    "A node group that states no `version` keeps its old one when the control plane moves on. So there, an Amazon Linux 2 image or an older release is an advisory: it fails only when the group is created or replaced. So is a release of coredns or vpc-cni that is years old, since only EKS knows which ones it still offers. A release under `ignoreChanges`, and an existing group that has fallen too far behind, are advisories too. When the cluster's version is unknown, it blocks only a new group that is too old for every version that EKS supports.",
  reads: anyOf(nodeGroup, addon),
  check(resource: Resource, report, stack) {
    const plane = controlPlaneOf(stack, resource);
    if (resource.is(nodeGroup)) checkGroup(resource, plane, report, stack);
    if (!resource.is(addon)) return;
    const isKubeProxy = resource.inputs.get("addonName").is("kube-proxy");
    if (isKubeProxy) checkKubeProxy(resource.inputs.get("addonVersion"), plane, report);
    else checkAge(resource, report);
  },
});

function controlPlaneOf(stack: Stack, member: Resource): ControlPlane | undefined {
  const join = clusterOfGroup(stack, member);
  if (!join) return undefined;
  const stated = statedVersion(stack, join.cluster);
  const isCertain = join.isProven && !join.cluster.inputs.get("version").isIgnored;
  if (stated) return { versions: stated === "unstated" ? undefined : stated, isCertain };
  // The setting is written for Kubernetes providers, and may mean another cluster or lag behind this one.
  return { versions: versionsInQuestion(stack, [join.cluster]), isCertain: isCertain && !configuredVersion(stack) };
}

function checkGroup(group: NodeGroup, plane: ControlPlane | undefined, report: Report, stack: Stack): void {
  const { inputs } = group;
  const [version, release, amiType] = [inputs.get("version"), inputs.get("releaseVersion"), inputs.get("amiType")];
  const image = parseAmiType(amiType.string());
  const own = parseMinor(version.string());
  const isDated = DATED_RELEASE.test(release.string() ?? "") && !amiType.isUnknown && image?.system !== "BOTTLEROCKET";
  const released = isDated ? parseMinor(release.string()) : undefined;
  const versions = plane?.versions;

  if (own !== undefined && versions && isSkewed(own, versions)) {
    report({
      at: version,
      problem: `is ${formatMinor(own)}, but ${versions.basis}.`,
      consequence: `EKS would refuse the node group: it takes the cluster's version and the ${WIDEST_SKEW} before it ("supports the following Nodegroup Kubernetes versions").`,
      fix: `set ${groupArgument(version)} to ${nameOf(versions)}, or change the cluster's version first.`,
      // EKS upgrades a control plane whose support has ended, and leaves its node groups behind.
      doubt: (!plane.isCertain || (own < versions.min && isDeployed(stack, group))) && "the failure is not certain.",
    });
  }

  const inherited = version.isAbsent ? versions : undefined;
  const wanted = own === undefined ? inherited : exactly(own, "the node group's version is");
  if (released !== undefined && wanted && (released < wanted.min || released > wanted.max)) {
    report({
      at: release,
      problem: `is a release for Kubernetes ${formatMinor(released)}, but ${wanted.basis}.`,
      consequence: eksRefuses("Requested release version … is not valid for kubernetes version …"),
      fix: `set ${groupArgument(release)} to a release for ${nameOf(wanted)}, or leave it out to get the newest.`,
      doubt:
        ([version, release].some((field) => field.isIgnored) ||
          (own === undefined && (released < wanted.min || !plane?.isCertain))) &&
        "the failure is not certain.",
    });
  }

  // A cluster that states no version gets a recent one.
  const running = own ?? (plane && (versions?.min ?? Infinity));
  if (image?.system === "AL2" && running !== undefined && running > LAST_AL2_MINOR) {
    const accelerator = image.amiType.endsWith("_GPU") ? "NVIDIA" : undefined;
    report({
      at: amiType,
      problem: `is ${image.amiType}, and Amazon Linux 2 images end with Kubernetes ${formatMinor(LAST_AL2_MINOR)}.`,
      consequence: `EKS would refuse a node group on a later version ("is only supported for kubernetes versions 1.32 or earlier").`,
      fix: `set ${groupArgument(amiType)} to "${amiTypeFor("AL2023", { architecture: image.architecture, accelerator })}".`,
      doubt: own === undefined && "the failure is not certain.",
    });
  }
}

function checkKubeProxy(version: Field, plane: ControlPlane | undefined, report: Report): void {
  const own = parseMinor(version.string());
  if (own === undefined || !plane?.versions || !isSkewed(own, plane.versions)) return;
  const { min, basis } = plane.versions;
  report({
    at: version,
    problem: `is kube-proxy ${formatMinor(own)}, but ${basis}.`,
    consequence: 'EKS does not offer that version for the cluster ("Addon version specified is not supported").',
    fix: `set ${addonArgument(version)} to one for ${nameOf(plane.versions)}, or leave it out to get the default.`,
    // An installed add-on stays as it is while the control plane moves on.
    doubt: (own < min || !plane.isCertain) && "the failure is not certain.",
  });
}

function checkAge(member: Addon, report: Report): void {
  const version = member.inputs.get("addonVersion");
  const oldest = factsOf(member)?.outdatedBelow;
  const own = oldest && version.isPresent ? semver().coerce(version.string()) : null;
  if (!oldest || !own || own.compare(oldest) >= 0) return;
  report({
    at: version,
    problem: `is older than v${oldest}, and so from the time of Kubernetes versions that EKS has retired.`,
    consequence: 'EKS is unlikely to offer it for a new add-on ("Addon version specified is not supported").',
    fix: `set ${addonArgument(version)} to a version from aws.eks.getAddonVersion, or leave it out to get the default.`,
    doubt: "the failure is not certain.",
  });
}

function isSkewed(own: Minor, controlPlane: VersionRange): boolean {
  return own > controlPlane.max || own < controlPlane.min - WIDEST_SKEW;
}

function nameOf({ min, max }: VersionRange): string {
  return min === max ? `"${formatMinor(min)}"` : "the cluster's version";
}
