// A preview shows a resource that it steps over as unchanged, so only the flags can tell which those are.
import { waitersOfAny } from "../../core/graph/ordering";
import type { Resource } from "../../core/graph/resource";
import { Stack } from "../../core/graph/stack";
import type { Omission } from "../omissions";
import type { Subject } from "../readers/subject";
import type { PulumiArguments, Selection } from "./arguments";

export function untargetedIn(subject: Subject, { targets, excludes }: PulumiArguments): Omission[] {
  if (targets.urns.length + excludes.urns.length === 0) return [];
  const stack = new Stack(subject.entries);
  const [targeted, excluded] = [selected(stack, targets), selected(stack, excludes)];
  return (subject.state?.changes ?? [])
    .filter(({ operation, resource }) => operation === "same" && resource.provider)
    .filter(({ resource }) => excluded.has(resource) || (targets.urns.length > 0 && !targeted.has(resource)))
    .map(({ resource }) => ({ kind: "untargeted", name: resource.urn }));
}

function selected(stack: Stack, { urns, withDependents }: Selection): Set<Resource> {
  const globs = urns.map(toRegExp);
  const named = stack.resources.filter(({ urn }) => globs.some((glob) => glob.test(urn)));
  if (!withDependents) return new Set(named);
  const families = named.flatMap((resource) => [resource, ...stack.descendants(resource)]);
  return new Set([...families, ...waitersOfAny(stack, families)]);
}

/** In Pulumi's patterns `**` is any text, and `*` any without a colon. */
function toRegExp(glob: string): RegExp {
  const source = glob.replace(/[\\^$.+?()[\]{}|]/g, "\\$&").replace(/\*+/g, (stars) => (stars[1] ? ".*" : "[^:]*"));
  return new RegExp(`^${source}$`);
}
