import type { eks } from "@pulumi/aws";
import { cached } from "../../core/cache";
import { groupBy, only } from "../../core/collections";
import type { Resource } from "../../core/graph/resource";
import { type ResourceType, typesWhere } from "../../core/graph/resource-type";
import type { Stack } from "../../core/graph/stack";
import { referent } from "../aws/references";
import { regionKey } from "../aws/scope";
import { cluster } from "./types";
import { sourceClusters } from "./versions";

export type Cluster = Resource<eks.ClusterArgs>;

const eksResource = typesWhere("aws:eks/*", (token) => token.startsWith("aws:eks/"));

/** The cluster of the stack that a node group, add-on, access entry or the like names in `clusterName`. */
export function clusterOf(stack: Stack, resource: Resource): Cluster | undefined {
  const name = resource.inputs.get("clusterName");
  const direct = referent(stack, name, cluster) ?? (name.isUnknown ? only(sourceClusters(stack, name)) : undefined);
  if (direct) return direct as Cluster;
  // `clusterName: entry.clusterName` leads to the cluster through a sibling.
  const siblings = stack.sources(name, eksResource).filter((source) => !source.is(cluster));
  const owners = siblings.map((sibling) => referent(stack, sibling.inputs.get("clusterName"), cluster));
  return stack.sources(name, cluster).length === 0 ? only([...new Set(owners)]) : undefined;
}

/** Equal for two resources only if they certainly belong to one cluster, in the stack or not. Never print it. */
export function clusterKey(stack: Stack, resource: Resource): string | undefined {
  const name = resource.inputs.get("clusterName").string();
  return clusterOf(stack, resource)?.urn ?? (name === undefined ? undefined : `${regionKey(resource)} ${name}`);
}

/** The resources of a type that certainly belong to the cluster. There may be more, whose cluster does not show. */
export function membersOf<Args>(stack: Stack, owner: Resource, type: ResourceType<Args>): readonly Resource<Args>[] {
  return (byCluster(stack)(type).get(owner) ?? []) as Resource<Args>[];
}

const byCluster = cached((stack: Stack) =>
  cached((type: ResourceType) => groupBy<Resource, Resource>(stack.all(type), (member) => clusterOf(stack, member))),
);
