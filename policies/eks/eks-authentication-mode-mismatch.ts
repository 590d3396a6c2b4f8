import type { Stack } from "../../core/graph/stack";
import { type Fault, stackRule } from "../../core/rules";
import { quote } from "../../core/values/path";
import { written } from "../../domain/aws/component-argument";
import { authenticationMode, autoMode, statesAuthenticationMode } from "../../domain/eks/authentication";
import { type Cluster, membersOf } from "../../domain/eks/cluster-join";
import { eksRefuses } from "../../domain/eks/refusal";
import { accessEntry, cluster } from "../../domain/eks/types";

export const eksAuthenticationModeMismatch = stackRule({
  name: "eks-authentication-mode-mismatch",
  summary: "Access entries, Auto Mode and hybrid nodes need an authentication mode that includes the EKS API.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/setting-up-access-entries.html",
  fix: "Set `accessConfig.authenticationMode` to `API_AND_CONFIG_MAP` or `API`.",
  notes:
    "A cluster that states no mode is created with `CONFIG_MAP`. That is an advisory, as is a mode under `ignoreChanges`, since an existing one may have been switched outside the program. So is `CONFIG_MAP` without the creator's admin permissions, which EKS checks at creation only.",
  reads: cluster,
  check(owner, report, stack) {
    const mode = authenticationMode(owner);
    if (!mode.is("CONFIG_MAP")) return;
    const isStated = statesAuthenticationMode(owner);
    const argument = written(mode, { "eks.Cluster": "authenticationMode" });
    const need = needForApi(stack, owner);
    const creatorIsAdmin = owner.inputs.get("accessConfig", "bootstrapClusterCreatorAdminPermissions");
    if (need) {
      report({
        at: mode,
        problem: `${isStated ? "is" : "defaults to"} CONFIG_MAP, ${need.problem}`,
        consequence: need.consequence,
        fix: `set ${argument} to "API_AND_CONFIG_MAP" or "API".`,
        doubt: (!isStated || mode.isIgnored) && "the failure is not certain.",
      });
    } else if (creatorIsAdmin.is(false)) {
      report({
        at: creatorIsAdmin,
        problem: "is false in CONFIG_MAP mode, so nobody could reach a new cluster.",
        consequence: eksRefuses(
          "bootstrapClusterCreatorAdminPermissions must be true if cluster authentication mode is set to CONFIG_MAP",
        ),
        fix: `set ${argument} to "API_AND_CONFIG_MAP", or set this to true if the cluster does not exist yet.`,
        doubt: "the failure is not certain.",
      });
    }
  },
});

function needForApi(stack: Stack, owner: Cluster): Pick<Fault, "problem" | "consequence"> | undefined {
  if (autoMode(owner).is(true)) {
    return {
      problem: "but Auto Mode (computeConfig.enabled) needs access entries.",
      consequence: eksRefuses("you must use an EKS access config authentication mode of API_AND_CONFIG_MAP or API"),
    };
  }
  if (owner.inputs.get("remoteNetworkConfig", "remoteNodeNetworks", "cidrs").items().length > 0) {
    return {
      problem: "but hybrid nodes (remoteNetworkConfig) need access entries.",
      consequence: eksRefuses("AuthMode must be API_AND_CONFIG_MAP or API when remoteNetworkConfig is specified"),
    };
  }
  const [entry] = membersOf(stack, owner, accessEntry);
  if (!entry) return undefined;
  return {
    problem: `but the stack gives the cluster the access entry ${quote(entry.name)}.`,
    consequence:
      'EKS would refuse the entry once the cluster is up ("The cluster\'s authentication mode must be set to one of [API, API_AND_CONFIG_MAP]").',
  };
}
