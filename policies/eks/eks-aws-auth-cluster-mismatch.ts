import { waitsFor } from "../../core/graph/ordering";
import type { Resource } from "../../core/graph/resource";
import type { Stack } from "../../core/graph/stack";
import { type Report, stackRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { quote } from "../../core/values/path";
import { written } from "../../domain/aws/component-argument";
import { referent } from "../../domain/aws/references";
import { role } from "../../domain/aws/types";
import { authenticationMode } from "../../domain/eks/authentication";
import { type ConfigMap, isAwsAuth, mappingLists, settingOf } from "../../domain/eks/aws-auth";
import { capacityOf } from "../../domain/eks/capacity";
import type { Cluster } from "../../domain/eks/cluster-join";
import { destinationOf } from "../../domain/eks/objects/destination";
import { clusterComponent } from "../../domain/eks/types";
import { configMap } from "../../domain/kubernetes/objects/common-kinds";
import { mayAdopt, mayForce } from "../../domain/kubernetes/provider/apply";

export const eksAwsAuthClusterMismatch = stackRule({
  name: "eks-aws-auth-cluster-mismatch",
  summary: "The aws-auth ConfigMap must fit its cluster's authentication mode and managed nodes.",
  level: "advisory",
  whyAdvisory: "the failure is not certain.",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/auth-configmap.html",
  fix: "Use access entries. Or write aws-auth with a forced ConfigMapPatch that keeps the role of every node.",
  notes:
    "EKS writes aws-auth itself when it creates a managed node group or a Fargate profile, and `mapRoles` is one " +
    "string, so a write replaces all of it. Only a cluster of the same stack is judged.",
  reads: configMap,
  check(object, report, stack) {
    const cluster = destinationOf(stack, object).eksCluster as Cluster | undefined;
    if (!cluster || !isAwsAuth(object)) return;
    const mode = authenticationMode(cluster);
    const { nodeGroups, fargateProfiles } = capacityOf(stack, cluster);
    if (mode.is("API")) reportIgnored(object, cluster, report);
    if (mode.isNot("API")) checkOrder(stack, object, [...nodeGroups, ...fargateProfiles], report);
    if (!mode.is("CONFIG_MAP")) return;
    // EKS adds the role of a later profile by itself, and eks.Cluster relies on that.
    const profiles = fargateProfiles.filter((profile) => !waitsFor(stack, profile, object));
    const arns = [
      ...nodeGroups.map((group) => group.inputs.get("nodeRoleArn")),
      ...profiles.map((profile) => profile.inputs.get("podExecutionRoleArn")),
    ];
    for (const arn of arns) checkRoleKept(stack, object, arn, report);
  },
});

function reportIgnored(object: ConfigMap, cluster: Cluster, report: Report): void {
  report({
    at: object,
    problem: `The cluster ${quote(cluster.name)} has the authentication mode API, in which EKS does not read aws-auth.`,
    consequence: 'The mappings would have no effect, and their principals would get "Unauthorized".',
    fix: "replace each mapping with an aws.eks.AccessEntry.",
  });
}

function checkOrder(stack: Stack, object: ConfigMap, writers: Resource[], report: Report): void {
  // The node groups of an eks.Cluster wait for its aws-auth through an edge that a first preview hides.
  const showsOrder = !stack.parent(object)?.is(clusterComponent);
  const mayComeFirst = (other: Resource): boolean =>
    showsOrder ? !waitsFor(stack, other, object) : waitsFor(stack, object, other);
  const writer = stack.isOrdered ? writers.find(mayComeFirst) : undefined;
  const isApplied = object.isPatch || mayAdopt(object);
  if (!writer || (isApplied && (mayForce(object) || !setsRoles(object)))) return;
  const order = waitsFor(stack, object, writer) ? "is" : "may be";
  report({
    at: object,
    problem: `This resource ${order} created after ${quote(writer.name)}, for which EKS has already written aws-auth.`,
    consequence: isApplied
      ? 'The server-side apply would be refused, since EKS owns data.mapRoles ("Apply failed with 1 conflict").'
      : 'The create would be refused ("already exists").',
    fix: 'use a ConfigMapPatch with the annotation pulumi.com/patchForce: "true", and keep the nodes\' roles in mapRoles.',
  });
}

function setsRoles(object: ConfigMap): boolean {
  const roles = object.inputs.get("data").get("mapRoles");
  return roles.isPresent || roles.isComputed;
}

function checkRoleKept(stack: Stack, object: ConfigMap, arn: Field, report: Report): void {
  const list = mappingLists(object).find(({ key }) => key === "mapRoles");
  const name = arn.string() ?? referent(stack, arn, role)?.inputs.get("name").string();
  if (!list?.mappings || name === undefined || object.options.ignoreChanges?.length) return;
  const roleName = (text = ""): string | undefined => text.toLowerCase().split("/").at(-1);
  if (list.mappings.some((mapping) => roleName(settingOf(mapping, "rolearn").string()) === roleName(name))) return;
  report({
    at: list.field,
    problem: `leaves out the role of the nodes of ${quote(arn.resource.name)}.`,
    consequence: "Writing it would remove the mapping that EKS adds, and those nodes would go NotReady.",
    fix: `add that role to ${written(list.field, { "eks.Cluster": "instanceRoles" })}, in the groups system:bootstrappers and system:nodes.`,
  });
}
