import { cached } from "../../core/cache";
import { repeats } from "../../core/collections";
import { waitsFor } from "../../core/graph/ordering";
import type { Stack } from "../../core/graph/stack";
import { type Fault, stackRule } from "../../core/rules";
import { quote } from "../../core/values/path";
import { written } from "../../domain/aws/component-argument";
import { referenceKey } from "../../domain/aws/references";
import { deployerArn } from "../../domain/eks/account";
import { autoMode } from "../../domain/eks/authentication";
import { clusterOf } from "../../domain/eks/cluster-join";
import { type AccessEntry, accessKey, computeUsing, iamPrincipal, principalKey } from "../../domain/eks/principals";
import { accessEntry } from "../../domain/eks/types";

const IN_USE = '("The specified access entry resource is already in use")';

const earlierEntries = cached((stack: Stack) => {
  const found = repeats(stack.all(accessEntry), (entry) => accessKey(stack, entry));
  return new Map(found.map(({ first, repeat }) => [repeat, first]));
});

export const eksAccessEntryDuplicate = stackRule({
  name: "eks-access-entry-duplicate",
  summary: "A principal can have only one access entry in a cluster.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/creating-access-entries.html",
  fix: "Keep one entry for the principal, and attach all its policies and groups to that one.",
  notes:
    "EKS makes entries by itself for the node role of Auto Mode's built-in pools, for the roles of managed node groups and Fargate profiles, and for the cluster's creator. Declaring one of those is an advisory, since the stack may have imported it. The creator is known only when the provider assumes a role.",
  reads: accessEntry,
  check(entry, report, stack) {
    const arn = entry.inputs.get("principalArn");
    const first = earlierEntries(stack).get(entry);
    if (first) {
      report({
        at: arn,
        problem: `names the same principal as the entry ${quote(first.name)}, in the same cluster.`,
        consequence: `EKS would refuse the second one ${IN_USE}.`,
        fix: `keep one entry for this principal: merge the two, or change ${written(arn, { "eks.Cluster": "accessEntries" })}.`,
      });
      return;
    }
    const maker = madeWithCluster(stack, entry) ?? madeWithCompute(stack, entry);
    if (!maker) return;
    report({
      at: arn,
      ...maker,
      consequence: `EKS makes an access entry for that role by itself, and would then refuse this one ${IN_USE}.`,
      doubt: "the failure is not certain.",
    });
  },
});

type Maker = Pick<Fault, "problem" | "fix">;

function madeWithCluster(stack: Stack, entry: AccessEntry): Maker | undefined {
  const owner = clusterOf(stack, entry);
  const principal = principalKey(stack, entry.inputs.get("principalArn"));
  if (!owner || principal === undefined) return undefined;
  // A new cluster's computeConfig may be unknown while the ARN of its existing role is known.
  const [nodeRole, own] = [owner.inputs.get("computeConfig", "nodeRoleArn"), entry.inputs.get("principalArn")].map(
    (arn) => referenceKey(stack, arn, iamPrincipal),
  );
  if (!autoMode(owner).is(false) && nodeRole === own) {
    return {
      problem: `is the Auto Mode node role (computeConfig.nodeRoleArn) of the cluster ${quote(owner.name)}.`,
      fix: "remove this entry, or import the one that EKS made.",
    };
  }
  const admitsCreator = owner.inputs.get("accessConfig", "bootstrapClusterCreatorAdminPermissions").is(true);
  if (!admitsCreator || deployerArn(owner) !== principal) return undefined;
  return {
    problem: `is the creator of the cluster ${quote(owner.name)}, whose bootstrapClusterCreatorAdminPermissions is true.`,
    fix: "remove this entry, or import the one that EKS made.",
  };
}

function madeWithCompute(stack: Stack, entry: AccessEntry): Maker | undefined {
  // A STANDARD entry for such a role is a fault of its type, whichever comes first.
  if (!stack.isOrdered || entry.inputs.get("type").or("STANDARD").is("STANDARD")) return undefined;
  // The eks components wait for the cluster's entries through a value that leaves no edge.
  const rival = computeUsing(stack, entry).find(
    (compute) => !compute.ancestorTypes.some((type) => type.startsWith("eks:")) && !waitsFor(stack, compute, entry),
  );
  if (!rival) return undefined;
  return {
    problem: `is the role of ${quote(rival.name)}, which does not wait for this entry.`,
    fix: `remove this entry, or make ${quote(rival.name)} depend on it.`,
  };
}
