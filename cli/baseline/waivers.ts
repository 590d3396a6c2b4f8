import { groupBy } from "../../core/collections";
import type { OpenFinding } from "../../core/session/hand-over";

/**
 * One waiver for all of a rule's resources, since Pulumi has little room for config. A resource with only uncertain
 * findings goes into a second one, which leaves a later, certain finding to block.
 */
export function waiversFor(findings: readonly OpenFinding[], terms: { reason: string; expires?: string }): object[] {
  const sorted = findings.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  const gravest = [...groupBy(sorted, keyOf).values()].flatMap(
    (group) => group.find(({ isUncertain }) => !isUncertain) ?? group.slice(0, 1),
  );
  return [...groupBy(gravest, ({ rule, isUncertain }) => `${rule} ${isUncertain}`).values()].map((group) => ({
    rule: group[0]?.rule,
    ...(group[0]?.isUncertain && { uncertainOnly: true }),
    ...terms,
    resources: Object.fromEntries(
      [...groupBy(group, ({ resource }) => resource.types)].map(([types, ofType]) => [
        types,
        ofType.map(({ resource }) => resource.name),
      ]),
    ),
  }));
}

/** What one waiver covers. */
export function keyOf({ rule, urn }: Pick<OpenFinding, "rule" | "urn">): string {
  return `${rule} ${urn}`;
}
