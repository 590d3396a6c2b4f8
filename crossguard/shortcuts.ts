// For each request the SDK loops over the pack's policies, and builds fresh arguments for every one: for a stack
// policy, the whole graph. With many policies that costs more than the rules do. So the pack hands it a list whose
// iterator leaves out the policies that have nothing to report. Read in any other way, the list is whole.
import type { Policies } from "@pulumi/policy";
import type { Resource } from "../core/graph/resource";
import { takeRemediationSignal } from "./decoder";
import type { Judge } from "./judges";
import type { Preview } from "./preview";

/** @param policies The policy of each judge, in the same order. */
export function onlyThoseWithFindings(policies: Policies, judges: readonly Judge[], preview: Preview): Policies {
  const indexesByType = new Map<string, number[]>();
  // Until one resource has reached every enabled policy, some do not know their config.
  let isConfigured = false;

  function indexesFor({ type }: Resource): number[] {
    const indexes = indexesByType.get(type) ?? [...judges.keys()].filter((index) => judges[index]?.reads(type));
    indexesByType.set(type, indexes);
    return indexes;
  }

  function* needed(): Generator<Policies[number], undefined> {
    if (takeRemediationSignal()) return;
    let isAboutResource = false;
    for (const [index, judge] of judges.entries()) {
      if (preview.stack && !judge.onStack?.(preview.stack).length) continue;
      // The SDK calls a policy as soon as it gets it, so this holds this request's resource even if others overlap.
      const turn = preview.nextTurn();
      yield policies[index] as Policies[number];
      const { resource } = turn;
      isAboutResource ||= resource !== undefined;
      if (!resource || !isConfigured) continue;
      for (const later of indexesFor(resource)) {
        if (later > index && judges[later]?.onResource?.(resource).length) yield policies[later] as Policies[number];
      }
      return;
    }
    isConfigured ||= isAboutResource;
  }

  return Object.assign(policies.slice(), { [Symbol.iterator]: needed });
}
