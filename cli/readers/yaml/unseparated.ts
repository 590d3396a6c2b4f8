import type { Step } from "../../../core/values/path";
import type { Spot } from "../source-document";

const IDENTIFYING_KEYS = new Set<Step>(["apiVersion", "kind", "metadata", "items"]);

/**
 * Where further objects start among a document's keys. With no `---` between them they are one map, whose last keys
 * win. A repeated key alone is no object: that takes a kind, and metadata or items.
 */
export function furtherObjects(members: readonly [Step, Spot][]): number[] {
  const runs: { offset: number; keys: Set<Step> }[] = [];
  for (const [key, { offset }] of members) {
    if (!IDENTIFYING_KEYS.has(key)) continue;
    const run = runs.at(-1);
    if (run && !run.keys.has(key)) run.keys.add(key);
    else runs.push({ offset, keys: new Set([key]) });
  }
  const objects = runs.filter(({ keys }) => keys.has("kind") && (keys.has("metadata") || keys.has("items")));
  return objects.slice(1).map(({ offset }) => offset);
}
