import { cached } from "../cache";
import type { Resource } from "./resource";
import type { Stack } from "./stack";

/**
 * Whether the engine finishes `earlier` before it starts `later`. It counts indirect edges, and those of the
 * provider and the ancestors. A check that reasons from a "no" needs an ordered stack.
 */
export function waitsFor(stack: Stack, later: Resource, earlier: Resource): boolean {
  return waitersOf(stack)(earlier).has(later);
}

/** Every resource that waits for at least one of these. */
export function waitersOfAny(stack: Stack, earlier: readonly Resource[]): ReadonlySet<Resource> {
  const waiters = new Set(
    earlier.flatMap((resource) => [
      ...followers(stack, resource),
      ...(resource.isComponent ? [] : stack.children(resource)),
    ]),
  );
  for (const waiter of waiters) {
    for (const next of [...followers(stack, waiter), ...stack.children(waiter)]) waiters.add(next);
  }
  return waiters;
}

// Walks backwards, since many resources ask about few targets: a namespace, a CRD, a node group.
const waitersOf = cached((stack: Stack) => cached((earlier: Resource) => waitersOfAny(stack, [earlier])));

function followers(stack: Stack, resource: Resource): Resource[] {
  // An edge to a component waits for all that is in it, unless the edge starts inside it.
  const throughComponents = stack
    .ancestors(resource)
    .filter((ancestor) => ancestor.isComponent)
    .flatMap((component) => stack.dependents(component).filter((other) => !stack.ancestors(other).includes(component)));
  return [...stack.dependents(resource), ...stack.managedBy(resource), ...throughComponents];
}
