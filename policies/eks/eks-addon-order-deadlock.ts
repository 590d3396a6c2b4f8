import { waitsFor } from "../../core/graph/ordering";
import type { Resource } from "../../core/graph/resource";
import { anyOf } from "../../core/graph/resource-type";
import type { Stack } from "../../core/graph/stack";
import { type Report, stackRule } from "../../core/rules";
import { quote } from "../../core/values/path";
import { type Addon, addonsNamed, cniInstallers, factsOf } from "../../domain/eks/addons";
import { autoMode } from "../../domain/eks/authentication";
import { capacityOf, clusterOfGroup, type NodeGroup, startsEmpty } from "../../domain/eks/capacity";
import type { Cluster } from "../../domain/eks/cluster-join";
import { addon, nodeGroup } from "../../domain/eks/types";

const NOT_READY = "Its nodes would never become Ready, so the node group would end in NodeCreationFailure.";

export const eksAddonOrderDeadlock = stackRule({
  name: "eks-addon-order-deadlock",
  summary: "Nodes must not wait for an add-on that needs nodes, nor the pod network for nodes that need it.",
  level: "advisory",
  whyAdvisory: "the failure is not certain.",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/eks-add-ons.html",
  fix: "Create `vpc-cni` and `kube-proxy` first, then the nodes, then `coredns` and the other add-ons.",
  notes:
    "A cluster that grew step by step can hold these edges and work until it is built anew, so this is an advisory.",
  reads: anyOf(nodeGroup, addon),
  check(member: Resource, report, stack) {
    const owner = clusterOfGroup(stack, member)?.cluster;
    if (!owner || !stack.isComplete) return;
    if (member.is(nodeGroup)) checkNetwork(member, owner, report, stack);
    if (member.is(addon)) checkNodes(member, owner, report, stack);
  },
});

function checkNetwork(group: NodeGroup, owner: Cluster, report: Report, stack: Stack): void {
  if (!owner.inputs.get("bootstrapSelfManagedAddons").is(false) || startsEmpty(group)) return;
  const bare = `The cluster ${quote(owner.name)} sets bootstrapSelfManagedAddons to false`;
  const vpcCni = addonsNamed(stack, owner, "vpc-cni");
  const networks = [...vpcCni, ...cniInstallers(stack)];
  if (networks.length === 0) {
    report({
      at: group,
      problem: `${bare}, and this stack installs no CNI for this node group.`,
      consequence: autoMode(owner).is(true) ? `Auto Mode's network serves only its own nodes. ${NOT_READY}` : NOT_READY,
      fix: 'add the add-ons "vpc-cni" and "kube-proxy", and make the node group depend on them.',
    });
    return;
  }
  // The VPC CNI reaches the API server through kube-proxy.
  const proxies = vpcCni.length > 0 ? addonsNamed(stack, owner, "kube-proxy") : [];
  const [late] = [networks, proxies].filter((parts) => parts.every((part) => waitsFor(stack, part, group))).flat();
  if (!late) return;
  report({
    at: group,
    problem: `${bare}, and ${quote(late.name)}, which the CNI needs, waits for this node group.`,
    consequence: NOT_READY,
    fix: `reverse the dependency: create ${quote(late.name)} first, and make the node group depend on it.`,
  });
}

function checkNodes(member: Addon, owner: Cluster, report: Report, stack: Stack): void {
  if (!factsOf(member)?.needsNodes) return;
  const { nodeGroups, selfManaged, fargateProfiles, mayHaveMore } = capacityOf(stack, owner);
  const capacity = [...nodeGroups, ...selfManaged, ...fargateProfiles].filter((source) => !startsEmpty(source));
  const [first] = capacity;
  if (mayHaveMore || !first || !capacity.every((source) => waitsFor(stack, source, member))) return;
  const name = member.inputs.get("addonName");
  report({
    at: name,
    problem: `is ${quote(name.string() ?? "")}, whose pods need a node, but all the cluster's capacity, such as ${quote(first.name)}, waits for this add-on.`,
    consequence:
      "The add-on would stay DEGRADED until its create times out after 20 minutes, and no node would be created.",
    fix: `remove the dependency of ${quote(first.name)} on the add-on, and make the add-on depend on it instead.`,
  });
}
