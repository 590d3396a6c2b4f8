import { cached } from "../../core/cache";
import { waitsFor } from "../../core/graph/ordering";
import type { Resource } from "../../core/graph/resource";
import type { Stack } from "../../core/graph/stack";
import { stackRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { quote } from "../../core/values/path";
import { referent } from "../../domain/aws/references";
import { type Cluster, clusterKey, clusterOf, membersOf } from "../../domain/eks/cluster-join";
import { accessKey, entryOf, iamPrincipal, principalKey } from "../../domain/eks/principals";
import { accessEntry, accessPolicyAssociation } from "../../domain/eks/types";

const NOT_FOUND = '("The specified principalArn could not be found")';

export const eksAccessEntryMissing = stackRule({
  name: "eks-access-entry-missing",
  summary: "An access policy can be associated only after its principal has an access entry.",
  level: "advisory",
  whyAdvisory: "the failure is not certain.",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/access-policies.html",
  fix: "Declare an `aws.eks.AccessEntry`, and take the association's `principalArn` from it.",
  notes: "The entry may exist outside the stack, so the rule looks for one only if the stack holds the cluster.",
  reads: accessPolicyAssociation,
  check(association, report, stack) {
    const arn = association.inputs.get("principalArn");
    const entry = entryOf(stack, association);
    const owner = clusterOf(stack, association);
    if (entry && stack.isOrdered && !waitsFor(stack, association, entry)) {
      report({
        at: arn,
        problem: `belongs to the access entry ${quote(entry.name)}, which this association does not depend on.`,
        consequence: `The two are created in parallel, and the association fails if it comes first ${NOT_FOUND}.`,
        fix: `take principalArn from ${quote(entry.name)}, or add that entry to dependsOn.`,
      });
    } else if (!entry && owner && certainlyLacksEntry(stack, association, owner)) {
      report({
        at: arn,
        problem: `has no access entry in this stack for the cluster ${quote(owner.name)}.`,
        consequence: `Unless the entry is made elsewhere, EKS would refuse the association ${NOT_FOUND}.`,
        fix: "declare an aws.eks.AccessEntry for the principal, and take principalArn from it.",
      });
    }
  },
});

function certainlyLacksEntry(stack: Stack, association: Resource, owner: Cluster): boolean {
  if (!stack.isComplete || hasUnplacedEntry(stack) || accessKey(stack, association) === undefined) return false;
  const { names, hasUnknown } = admitted(stack)(owner);
  const name = principalName(stack, association.inputs.get("principalArn"));
  return !hasUnknown && (name === undefined || !names.has(name));
}

const hasUnplacedEntry = cached((stack: Stack) => stack.all(accessEntry).some((entry) => !clusterKey(stack, entry)));

const admitted = cached((stack: Stack) =>
  cached((owner: Cluster) => {
    const arns = membersOf(stack, owner, accessEntry).map((entry) => entry.inputs.get("principalArn"));
    return {
      names: new Set(arns.map((arn) => principalName(stack, arn))),
      hasUnknown: arns.some((arn) => principalKey(stack, arn) === undefined),
    };
  }),
);

/** An ARN that the program spells out and one that it takes from a new role can be compared by name only. */
function principalName(stack: Stack, arn: Field): string | undefined {
  return arn.string()?.split("/").at(-1) ?? referent(stack, arn, iamPrincipal)?.inputs.as().get("name").string();
}
