import type { ClusterArgs } from "@pulumi/eks";
import type { Resource } from "../../core/graph/resource";
import { anyOf, resourceType } from "../../core/graph/resource-type";
import { type Report, resourceRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { COMPUTED, contains } from "../../core/values/value";
import { decidingArguments } from "../../domain/eks/plain-arguments";
import { clusterComponent, managedNodeGroupComponent } from "../../domain/eks/types";

/** The children that eks.Cluster makes for each key of a plain map, with that map's name. */
const MADE_PER_KEY: Record<string, string> = {
  "kubernetes:storage.k8s.io/v1:StorageClass": "storageClasses",
  "aws:eks/accessEntry:AccessEntry": "accessEntries",
  "aws:eks/accessPolicyAssociation:AccessPolicyAssociation": "the accessPolicies of accessEntries",
};

export const eksComponentArgumentUnknown = resourceRule({
  name: "eks-component-argument-unknown",
  summary: "An argument that decides which resources an eks component makes must be known at preview.",
  level: "mandatory",
  stage: "deploy",
  source: "https://github.com/pulumi/pulumi-eks/blob/v4.3.0/nodejs/eks/cluster/cluster.ts",
  fix: "Give the argument as a plain value or map, with Outputs only in its leaves.",
  notes:
    "From eks 3 a policy cannot see the component's own inputs, only its children. So the blocking finding is on a " +
    "child that was made from the internals of an Output. The advisories on the component's own arguments appear " +
    "only in a Node.js program on eks 2 with @pulumi/pulumi 3.202 or later. A role mapping whose ARN is unknown is sound.",
  isAboutUnknowns: true,
  reads: anyOf(clusterComponent, managedNodeGroupComponent, resourceType(...Object.keys(MADE_PER_KEY))),
  check(resource, report) {
    if (!resource.isComponent) return checkChild(resource, report);
    if (resource.is(clusterComponent)) checkDeferred(resource.inputs, report);
    for (const argument of decidingArguments(resource).filter(({ isComputed }) => isComputed)) {
      report({
        at: argument,
        problem: "is an Output, but the component reads it at once to decide which resources to make.",
        consequence: "It would take the Output itself for the value, which as a flag always counts as true.",
        fix: `give ${argument.path} as a plain value, from config or a constant.`,
        doubt: "the failure is not certain.",
      });
    }
  },
});

function checkChild(child: Resource, report: Report): void {
  if (!child.name.endsWith("-__pulumiOutput") || !child.ancestorTypes.some(clusterComponent.matches)) return;
  const argument = MADE_PER_KEY[child.type];
  report({
    at: child,
    problem: `The eks.Cluster was given an Output for ${argument}, and made one resource for each of that object's internal fields.`,
    consequence:
      "This one, from the field __pulumiOutput, would be refused at deploy, and those you meant are never made.",
    fix: `give ${argument} as a plain map, with Outputs only in its leaves.`,
  });
}

function checkDeferred(inputs: Field<ClusterArgs>, report: Report): void {
  const fargate = inputs.get("fargate");
  if (contains(fargate.raw, (part) => part === COMPUTED)) {
    report({
      at: fargate,
      problem:
        "holds a value that is not known until deploy, and the component makes the Fargate profile inside an apply.",
      consequence: "The preview would leave the profile and its role out, or show the existing ones as deletes.",
      fix: "use `fargate: true` or known values, or declare an aws.eks.FargateProfile of your own.",
      doubt: "the failure is not certain.",
    });
  }
  if (!inputs.get("authenticationMode").is("API")) return;
  for (const name of ["roleMappings", "userMappings", "instanceRoles"] as const) {
    if (!inputs.get(name).isComputed) continue;
    report({
      at: inputs.get(name),
      problem: "is not known until deploy, and authenticationMode API has no aws-auth to hold it.",
      consequence: "The component would throw during the deploy, unless the list turns out to be empty.",
      fix: `use accessEntries in place of ${name}.`,
      doubt: "the failure is not certain.",
    });
  }
}
