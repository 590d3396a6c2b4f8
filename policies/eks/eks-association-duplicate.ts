import { cached } from "../../core/cache";
import { compositeKey, repeats } from "../../core/collections";
import type { Resource } from "../../core/graph/resource";
import { anyOf } from "../../core/graph/resource-type";
import type { Stack } from "../../core/graph/stack";
import { stackRule } from "../../core/rules";
import { quote } from "../../core/values/path";
import { clusterKey } from "../../domain/eks/cluster-join";
import { accessKey, entryOf } from "../../domain/eks/principals";
import { eksRefuses } from "../../domain/eks/refusal";
import { accessPolicyAssociation, podIdentityAssociation } from "../../domain/eks/types";

const earlierAssociations = cached((stack: Stack) => {
  const podIdentities = repeats(stack.all(podIdentityAssociation), (association) =>
    compositeKey(
      clusterKey(stack, association),
      association.inputs.get("namespace").string(),
      association.inputs.get("serviceAccount").string(),
    ),
  );
  const policies = repeats(stack.all(accessPolicyAssociation), (association) =>
    compositeKey(
      entryOf(stack, association)?.urn ?? accessKey(stack, association),
      association.inputs.get("policyArn").string(),
    ),
  );
  return new Map<Resource, Resource>([...podIdentities, ...policies].map(({ first, repeat }) => [repeat, first]));
});

export const eksAssociationDuplicate = stackRule({
  name: "eks-association-duplicate",
  summary:
    "A service account can have one Pod Identity association, and an access entry one association of each policy.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/pod-id-association.html",
  fix: "Merge the two associations into one.",
  notes:
    "A repeated access policy is an advisory: the deploy succeeds, and the later association replaces the earlier.",
  reads: anyOf(podIdentityAssociation, accessPolicyAssociation),
  check({ inputs }, report, stack) {
    const first = earlierAssociations(stack).get(inputs.resource);
    if (!first) return;
    if (first.is(podIdentityAssociation)) {
      report({
        at: inputs.get("serviceAccount"),
        problem: `names the same service account as ${quote(first.name)}, in the same namespace and cluster.`,
        consequence: eksRefuses("Association already exists", "the second one"),
        fix: "keep one association, and give its role the permissions of both.",
      });
      return;
    }
    report({
      at: inputs.get("policyArn"),
      problem: `is already associated with this principal by ${quote(first.name)}, in the same cluster.`,
      consequence: "EKS keeps one association of a policy, so whichever is created last replaces the other's scope.",
      fix: "keep one association, and list all the namespaces in its accessScope.",
      doubt: "the failure is not certain.",
    });
  },
});
