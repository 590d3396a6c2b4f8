import type { Plan } from "../../core/graph/plan";
import { versionOf } from "../../core/graph/provider";
import type { Resource } from "../../core/graph/resource";
import { resourceType } from "../../core/graph/resource-type";
import { semver } from "../../core/libraries";
import { stateRule } from "../../core/rules";
import { quote } from "../../core/values/path";

const VPC_CNI = "eks:index:VpcCni";
/** The first release whose bundled CNI manifest has a v1 CustomResourceDefinition. */
const FIRST_SOUND = "0.38.0";
const FIRST_WITHOUT_VPC_CNI = "3.0.0";
const WAY_OUT = "run `pulumi up` once on @pulumi/eks 2.7.2 to 2.8.1, which ties VpcCni to a sound plugin";

const eksProvider = resourceType("pulumi:providers:eks");

export const stateEksProviderVersionUnsupported = stateRule({
  name: "state-eks-provider-version-unsupported",
  summary: "An eks provider in the state must be able to update and delete its resources.",
  level: "advisory",
  whyAdvisory: "a preview does not show which plugin the deploy runs, or whether that must touch the VpcCni.",
  stage: "deploy",
  source: "https://github.com/pulumi/pulumi-eks/issues/720",
  fix: "Run `pulumi up` once on @pulumi/eks 2.7.2 to 2.8.1, and only then go to 3.x.",
  notes:
    "Below 2.7.2, `VpcCni` asks for no plugin version, so upgrading the package can leave the old provider in " +
    "charge. Below 3.0, `pulumi state delete` is no way out: the program declares the resource again, with the " +
    "same choice of plugin. The output of `pulumi preview --json` shows the version of a default provider only " +
    "when its name holds it, so check the output of `pulumi stack export` as well.",
  reads: eksProvider,
  check({ operation, resource, old }, report, plan) {
    const version = versionOf(resource);
    const deleted = old ? plan.before.managedBy(old).filter((one) => plan.changeOf(one)?.operation === "delete") : [];
    // For a resource that asks for no version, the engine makes a new default provider of the version in the state.
    const takesOver = plan.after.managedBy(resource).some((managed) => plan.changeOf(managed)?.old);
    const isInUse = takesOver || deleted.length > 0 || operation === "same";
    if (isInUse && version !== undefined && semver().lt(version, FIRST_SOUND)) {
      report({
        at: resource.inputs.get("version"),
        problem: `is ${version} in the state, and eks below ${FIRST_SOUND} applies a CNI manifest with a v1beta1 CustomResourceDefinition.`,
        consequence:
          "Kubernetes 1.22 removed apiextensions.k8s.io/v1beta1, so this provider would fail to update a VpcCni, whatever the package's version.",
        fix: `${WAY_OUT}, and only then go to 3.x.`,
      });
    }
    const cni = deleted.find(({ type }) => type === VPC_CNI);
    if (!old || !cni || !runsWithoutVpcCni(old, plan)) return;
    report({
      at: resource,
      problem: `This provider is to delete the VpcCni ${quote(cni.name)}, a type that eks ${FIRST_WITHOUT_VPC_CNI} and later do not have.`,
      consequence: 'The delete would fail ("unknown resource type").',
      fix: `${WAY_OUT}, and then upgrade again.`,
    });
  },
});

/** A provider with no version gets the newest plugin that is installed, which is at least the program's. */
function runsWithoutVpcCni(provider: Resource, plan: Plan): boolean {
  const candidates = provider.inputs.get("version").isAbsent ? plan.after.all(eksProvider) : [provider];
  return candidates.map(versionOf).some((version) => version && !semver().lt(version, FIRST_WITHOUT_VPC_CNI));
}
