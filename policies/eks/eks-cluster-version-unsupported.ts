import { type Fault, resourceRule } from "../../core/rules";
import { formatMinor, type Minor, parseMinor, parseTypedMinor } from "../../core/values/kubernetes-version";
import { written } from "../../domain/aws/component-argument";
import type { Cluster } from "../../domain/eks/cluster-join";
import { eksRefuses } from "../../domain/eks/refusal";
import { cluster } from "../../domain/eks/types";
import { eksVersions } from "../../domain/eks/versions";

const UNSUPPORTED = "unsupported Kubernetes version";

export const eksClusterVersionUnsupported = resourceRule({
  name: "eks-cluster-version-unsupported",
  summary: "A cluster's version must be a minor release, such as 1.35, that EKS still supports.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/kubernetes-versions.html",
  fix: "Give the version as a string with no `v` and no patch number, and keep it inside the support window.",
  notes:
    "Only a malformed version blocks. A version past its support, or past standard support under the `STANDARD` upgrade policy, is an advisory. The window comes from `data/eks-versions.json`, and newer versions always pass.",
  reads: cluster,
  check(owner, report) {
    const version = owner.inputs.get("version");
    const text = version.string() ?? version.number()?.toString();
    if (!text) return;
    const argument = written(version, { "eks.Cluster": "version" });
    const minor = parseMinor(text);
    // EKS began with 1.10, so 1.3 is a 1.30 that lost its zero as a number.
    if (!/^\d+\.\d+$/.test(text) || (minor !== undefined && minor < 10)) {
      const meant = parseTypedMinor(text) ?? eksVersions().oldestStandard;
      report({
        at: version,
        problem: "is not the number of a Kubernetes minor release, which is all that EKS takes.",
        consequence: eksRefuses(UNSUPPORTED),
        fix: `write ${argument} as a quoted string with no "v" and no patch number, such as "${formatMinor(meant)}".`,
      });
      return;
    }
    const fault = minor === undefined ? undefined : outsideWindow(owner, minor, argument);
    if (fault) report({ at: version, ...fault, doubt: "the failure is not certain." });
  },
});

function outsideWindow(owner: Cluster, minor: Minor, argument: string): Fault | undefined {
  const { oldestSupported, oldestStandard } = eksVersions();
  if (minor < oldestSupported) {
    return {
      problem: `is ${formatMinor(minor)}, whose extended support has ended.`,
      consequence: `EKS stops creating such clusters ("${UNSUPPORTED}"), and upgrades existing ones by itself.`,
      fix: `set ${argument} to "${formatMinor(oldestSupported)}" or later; an existing cluster moves one minor at a time.`,
    };
  }
  if (minor >= oldestStandard || !owner.inputs.get("upgradePolicy", "supportType").is("STANDARD")) return undefined;
  return {
    problem: `is ${formatMinor(minor)}, whose standard support has ended, but upgradePolicy.supportType is STANDARD.`,
    consequence: "EKS does not keep such a cluster on this version, so the program and the cluster would disagree.",
    fix: `set ${argument} to "${formatMinor(oldestStandard)}" or later, or set the support type to "EXTENDED".`,
  };
}
