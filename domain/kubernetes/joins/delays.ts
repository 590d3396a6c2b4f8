// The provider retries a create for about 30 seconds while its namespace or kind is missing. So a missing edge
// fails a deploy only when the other resource is held up by something slow.
import { cached } from "../../../core/cache";
import { waitsFor } from "../../../core/graph/ordering";
import type { Resource } from "../../../core/graph/resource";
import type { Stack } from "../../../core/graph/stack";
import { waitsForPods } from "../provider/await";

const SLOW_TYPE =
  /^(aws|gcp|azure[^:]*|digitalocean|command):.*(Cluster|NodeGroup|NodePool|AgentPool|Addon|FargateProfile|:Instance|:Stack|:Command)$|^aws:autoscaling\/group:|^kubernetes:helm\.sh\/v3:Release$/;

/** The nearest resources that take minutes, among a resource and all that it waits for. */
const slowSteps = cached((stack: Stack) =>
  cached((resource: Resource): Resource[] => {
    const slow: Resource[] = [];
    const seen = new Set([resource]);
    for (const next of seen) {
      if (!next.isComponent && (SLOW_TYPE.test(next.type) || waitsForPods(next))) slow.push(next);
      else for (const earlier of predecessors(stack, next)) seen.add(earlier);
    }
    return slow;
  }),
);

function predecessors(stack: Stack, resource: Resource): Resource[] {
  const edges = stack
    .dependencies(resource)
    .flatMap((other) => [other, ...(other.isComponent ? stack.descendants(other) : [])]);
  return [...edges, stack.parent(resource), stack.get(resource.provider?.urn)].filter((other) => other !== undefined);
}

/** What keeps `earlier` back for minutes while `later` goes ahead. It may be `earlier` itself. */
export function delayOf(stack: Stack, later: Resource, earlier: Resource): Resource | undefined {
  return slowSteps(stack)(earlier).find((step) => !waitsFor(stack, later, step));
}
