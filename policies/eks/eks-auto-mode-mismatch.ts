import { type Report, resourceRule } from "../../core/rules";
import { written } from "../../domain/aws/component-argument";
import { autoMode } from "../../domain/eks/authentication";
import type { Cluster } from "../../domain/eks/cluster-join";
import { eksRefuses } from "../../domain/eks/refusal";
import { cluster } from "../../domain/eks/types";

export const eksAutoModeMismatch = resourceRule({
  name: "eks-auto-mode-mismatch",
  summary:
    "The settings of Auto Mode must agree: its three switches, its node pools and role, and the default add-ons.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/automode-get-started-cli.html",
  fix: "Turn on compute, load balancing and block storage together, and give node pools and a node role or neither.",
  notes:
    "Two findings are advisories, because a cluster that turned Auto Mode on later may hold the same inputs: `bootstrapSelfManagedAddons` left on, and load balancing left out.",
  reads: cluster,
  check(owner, report) {
    checkSwitches(owner, report);
    if (!autoMode(owner).is(true)) return;
    checkNodePools(owner, report);
    checkDefaultAddons(owner, report);
  },
});

function checkSwitches(owner: Cluster, report: Report): void {
  const balancing = owner.inputs.get("kubernetesNetworkConfig", "elasticLoadBalancing", "enabled");
  const switches = [autoMode(owner), owner.inputs.get("storageConfig", "blockStorage", "enabled"), balancing];
  const on = switches.find((field) => field.is(true));
  const off = switches.filter((field) => field.or(false).is(false));
  const [first] = off;
  if (!on || !first) return;
  report({
    at: first,
    problem: `is not true, although ${on.path} is.`,
    consequence: eksRefuses(
      "computeConfig, kubernetesNetworkConfig, and blockStorage are all either fully enabled or fully disabled",
    ),
    fix: `set ${off.map(({ path }) => path).join(" and ")} to true for Auto Mode, or turn all three switches off.`,
    // The provider keeps the cluster's own value for this one when the program leaves it out.
    doubt: first === balancing && balancing.isAbsent && "the failure is not certain.",
  });
}

function checkNodePools(owner: Cluster, report: Report): void {
  const pools = owner.inputs.get("computeConfig", "nodePools");
  const nodeRole = owner.inputs.get("computeConfig", "nodeRoleArn");
  const poolsArgument = written(pools, { "eks.Cluster": "autoMode.computeConfig.nodePools" });
  const roleArgument = written(nodeRole, { "eks.Cluster": "autoMode.computeConfig.nodeRoleArn" });
  if (nodeRole.isEmpty && pools.items().some((pool) => pool.isPresent)) {
    report({
      at: nodeRole,
      problem: "is not set, although nodePools lists built-in pools.",
      consequence: eksRefuses("When Compute Config nodeRoleArn is null or empty, nodePool list cannot be populated"),
      fix: `set ${roleArgument} to a node role, or empty ${poolsArgument}.`,
    });
  }
  if (nodeRole.string() && pools.isEmpty) {
    report({
      at: pools,
      problem: "lists no pool, although nodeRoleArn is set.",
      consequence: eksRefuses(
        "When Compute Config nodeRoleArn is not null or empty, nodePool value(s) must be provided",
      ),
      fix: `list "general-purpose" or "system" in ${poolsArgument}, or leave the node role to your own NodeClass.`,
    });
  }
}

function checkDefaultAddons(owner: Cluster, report: Report): void {
  const bootstrap = owner.inputs.get("bootstrapSelfManagedAddons").or(true);
  // Under ignoreChanges, which eks.Cluster sets, this is the value from the cluster's creation.
  if (!bootstrap.is(true) || owner.options.ignoreChanges?.includes(bootstrap.path)) return;
  report({
    at: bootstrap,
    problem: "is true, as it is by default, while Auto Mode is on.",
    consequence:
      'EKS would refuse a new cluster ("When EKS Auto Mode is enabled, bootstrapSelfManagedAddons must be set to false").',
    fix: "set it to false for a new cluster. For an existing one add it to ignoreChanges, since a change replaces the cluster.",
    doubt: "the failure is not certain.",
  });
}
