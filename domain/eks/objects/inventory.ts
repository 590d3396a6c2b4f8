// The one index of the stack's objects and releases.
import { cached } from "../../../core/cache";
import { append } from "../../../core/collections";
import type { Resource } from "../../../core/graph/resource";
import type { Stack } from "../../../core/graph/stack";
import { type Address, addressOf, mayShareCluster, objectOrRelease, sharesCluster } from "./address";

const UNKNOWN = "\0unknown";
const ANY = "\0any";

const keyOf = (kind: string, namespace = UNKNOWN, name = UNKNOWN): string => `${kind}\n${namespace}\n${name}`;

const index = cached((stack: Stack) => {
  const byAddress = new Map<string, Resource[]>();
  const byLogicalName = new Map<string, Resource[]>();
  for (const resource of stack.all(objectOrRelease)) {
    const { kind, namespace, name } = addressOf(stack, resource);
    for (const place of [namespace, ANY]) {
      append(byAddress, keyOf(kind, place, name), resource);
      append(byAddress, keyOf(kind, place, ANY), resource);
    }
    append(byLogicalName, keyOf(kind, ANY, resource.name), resource);
  }
  return { byAddress, byLogicalName };
});

/** An address in which a part that is left out matches anything. */
type Query = Pick<Address, "kind"> & Partial<Address>;

/** The resources in the cluster of `from` that certainly match. Patches are left out: they create nothing. */
export function find(stack: Stack, from: Resource, { kind, namespace = ANY, name = ANY }: Query): Resource[] {
  return createdBeside(stack, from, index(stack).byAddress.get(keyOf(kind, namespace, name)));
}

/** Like `find`, by the name that the program gives the resource. */
export function findByLogicalName(stack: Stack, from: Resource, kind: string, name: string): Resource[] {
  return createdBeside(stack, from, index(stack).byLogicalName.get(keyOf(kind, ANY, name)));
}

/** Every resource that may turn out to match, Patches included. */
export function candidates(stack: Stack, from: Resource, query: Query): Resource[] {
  return buckets(stack, query).flatMap((bucket) => bucket.filter((other) => mayShareCluster(stack, from, other)));
}

export function hasCandidate(stack: Stack, from: Resource, query: Query): boolean {
  return buckets(stack, query).some((bucket) => bucket.some((other) => mayShareCluster(stack, from, other)));
}

function buckets(stack: Stack, { kind, namespace, name }: Query): Resource[][] {
  const spellings = (part?: string): string[] => (part === undefined ? [ANY] : [part, UNKNOWN]);
  const keys = spellings(namespace).flatMap((place) => spellings(name).map((text) => keyOf(kind, place, text)));
  return keys.map((key) => index(stack).byAddress.get(key) ?? []);
}

function createdBeside(stack: Stack, from: Resource, resources: Resource[] = []): Resource[] {
  return resources.filter((other) => !other.isPatch && sharesCluster(stack, from, other));
}
