import type { Stack } from "../../core/graph/stack";
import { type Fault, stackRule } from "../../core/rules";
import { quote } from "../../core/values/path";
import { matchesWildcard } from "../../domain/aws/iam/policy-document";
import { type Addon, addonArgument, factsOf } from "../../domain/eks/addons";
import { capacityOf, clusterOfGroup, type NodeGroup, startsEmpty } from "../../domain/eks/capacity";
import { type Cluster, membersOf } from "../../domain/eks/cluster-join";
import { anyRoleMayHave, type Permission } from "../../domain/eks/permissions";
import { addon, podIdentityAssociation } from "../../domain/eks/types";

const MANAGE_VOLUMES: Permission = {
  action: "ec2:CreateVolume",
  managedPolicies: /^(AmazonEBSCSIDriver|AmazonEC2FullAccess)/,
};
const TIMES_OUT = "The add-on would stay DEGRADED, and its create would time out after 20 minutes.";

export const eksAddonPrerequisiteMissing = stackRule({
  name: "eks-addon-prerequisite-missing",
  summary: "An add-on needs nodes for its pods, and credentials for its calls to AWS.",
  level: "advisory",
  whyAdvisory: "the failure is not certain.",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/workloads-add-ons-available-eks.html",
  fix: "Give the cluster a node that can run the add-on, and give the add-on its role.",
  notes: "Nodes and roles may come from outside the stack, so this is an advisory. The cluster must be in the stack.",
  reads: addon,
  check(member, report, stack) {
    const owner = clusterOfGroup(stack, member)?.cluster;
    if (!owner || !stack.isComplete) return;
    const name = member.inputs.get("addonName");
    for (const fault of [nodeFault(stack, member, owner), credentialFault(stack, member, owner)]) {
      if (fault) report({ at: name, ...fault, problem: `is ${quote(name.string() ?? "")}, ${fault.problem}` });
    }
  },
});

function nodeFault(stack: Stack, member: Addon, owner: Cluster): Fault | undefined {
  const { nodeGroups, selfManaged, fargateProfiles, mayHaveMore } = capacityOf(stack, owner);
  if (!factsOf(member)?.needsNodes || mayHaveMore || !selfManaged.every(startsEmpty)) return undefined;
  const running = nodeGroups.filter((group) => !startsEmpty(group));
  const configuration = member.inputs.get("configurationValues").or("");
  const mayTolerate = configuration.string()?.includes("tolerations") ?? true;
  if (running.some((group) => mayTolerate || !repelsPods(group))) return undefined;

  const selectors = fargateProfiles.map(({ inputs }) => inputs.get("selectors"));
  const namespaces = selectors.flatMap(
    (list) => list.list()?.map((item) => item.get("namespace").string()) ?? [undefined],
  );
  const isCoreDns = member.inputs.get("addonName").is("coredns");
  if (namespaces.some((pattern) => !isCoreDns || matchesWildcard(pattern ?? "*", "kube-system"))) return undefined;

  if (running.length > 0) {
    return {
      problem: `whose pods tolerate none of the tainted node groups of the cluster ${quote(owner.name)}.`,
      consequence: TIMES_OUT,
      fix: `add tolerations to ${addonArgument(configuration)}, or add a node group without taints.`,
    };
  }
  return {
    problem: `and this stack gives the cluster ${quote(owner.name)} no nodes to run its pods on.`,
    consequence: TIMES_OUT,
    fix: "start a node group with at least one node, or add a Fargate profile that selects kube-system.",
  };
}

function repelsPods({ inputs }: NodeGroup): boolean {
  const taints = inputs.get("taints").items();
  // The add-ons tolerate CriticalAddonsOnly, and network agents remove their own taint once they run.
  const lasting = taints.filter(
    (taint) => !/^CriticalAddonsOnly$|not-ready$/.test(taint.get("key").string() ?? "not-ready"),
  );
  return lasting.some((taint) => taint.get("effect").is("NO_SCHEDULE", "NO_EXECUTE"));
}

function credentialFault(stack: Stack, { inputs }: Addon, owner: Cluster): Fault | undefined {
  const associations = inputs.get("podIdentityAssociations");
  const roleArn = inputs.get("serviceAccountRoleArn");
  if (!inputs.get("addonName").is("aws-ebs-csi-driver") || !roleArn.isEmpty || !associations.isEmpty) return undefined;
  const accounts = membersOf(stack, owner, podIdentityAssociation).map((other) => other.inputs.get("serviceAccount"));
  const mayHaveRole =
    accounts.some((account) => !account.isNot("ebs-csi-controller-sa")) ||
    (inputs.get("configurationValues").or("").string()?.includes("role-arn") ?? true);
  if (mayHaveRole || anyRoleMayHave(stack, MANAGE_VOLUMES)) return undefined;
  return {
    problem: "which has no IAM role, and no policy in this stack gives a role its permissions.",
    consequence: `Its controller would fail its health check against EC2. ${TIMES_OUT}`,
    fix: `set ${addonArgument(roleArn)} or podIdentityAssociations to a role with AmazonEBSCSIDriverPolicy.`,
  };
}
