import { cached } from "../../cache";
import { repeats } from "../../collections";
import type { Resource } from "../../graph/resource";
import type { ResourceType } from "../../graph/resource-type";
import type { Stack } from "../../graph/stack";

/** For `checksOnJoins`: joins a resource to the first one that has the same key. An undefined key equals no other. */
export function twinsBy<Args>(
  type: ResourceType<Args>,
  keyOf: (stack: Stack, resource: Resource<Args>) => string | undefined,
): (resource: Resource<Args>, stack: Stack) => { first: Resource<Args>; repeat: Resource<Args> } | undefined {
  const twins = cached(
    (stack: Stack) => new Map(repeats(stack.all(type), (one) => keyOf(stack, one)).map((pair) => [pair.repeat, pair])),
  );
  return (resource, stack) => twins(stack).get(resource);
}
