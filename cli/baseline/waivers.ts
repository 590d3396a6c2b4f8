import { groupBy } from "../../core/collections";
import { exactResourceOf } from "../../core/session/waivers/lookup";
import type { Entry } from "../outcome";

/** What one waiver covers. An event of a required copy has no check, and counts as its whole rule. */
export function keyOf({ check, resource }: Entry): string {
  return `${check} ${resource}`;
}

/**
 * One waiver for all of a check's resources, since Pulumi has little room for config. A resource with only uncertain
 * findings goes into a second one, which leaves a later, certain finding to block.
 */
export function waiversFor(entries: readonly Entry[], terms: { reason: string; expires?: string }): object[] {
  const isUncertain = ({ finding }: Entry): boolean => finding?.doubt !== undefined;
  const order = (entry: Entry): string => `${entry.rule} ${keyOf(entry)}`;
  const sorted = entries.toSorted((a, b) => (order(a) < order(b) ? -1 : 1));
  const gravest = [...groupBy(sorted, keyOf).values()].flatMap(
    (group) => group.find((entry) => !isUncertain(entry)) ?? group.slice(0, 1),
  );
  return [...groupBy(gravest, (entry) => `${entry.check} ${isUncertain(entry)}`).values()].map((group) => {
    const resources = group.map(({ resource, name }) => exactResourceOf({ urn: resource, name }));
    const names = [...groupBy(resources, ({ types }) => types)].map(([types, all]) => [
      types,
      all.map(({ name }) => name),
    ]);
    return {
      rule: group[0]?.rule,
      check: group[0]?.check,
      ...(group.every(isUncertain) && { uncertainOnly: true }),
      ...terms,
      resources: Object.fromEntries(names),
    };
  });
}
