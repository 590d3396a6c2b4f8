import { cached } from "../../cache";
import { groupBy } from "../../collections";
import type { Resource } from "../../graph/resource";
import { textMatcher } from "./pattern";
import type { ExactResource, Waiver } from "./waiver";

export function exactResourceOf({ urn, name }: Pick<Resource, "urn" | "name">): ExactResource {
  return { types: urn.split("::")[2] ?? "", name };
}

export function describeResource(resource: Waiver["resource"]): string {
  return typeof resource === "string" ? resource : `${resource.types}::${resource.name}`;
}

/** Finds the waivers of a list that name a resource. A baseline names thousands, so exact ones are looked up. */
export const lookupIn = cached((waivers: readonly Waiver[]): ((resource: Resource) => Waiver[]) => {
  const exact = groupBy(waivers, ({ resource }) =>
    typeof resource === "string" ? undefined : describeResource(resource),
  );
  const patterns = waivers.flatMap((waiver) =>
    typeof waiver.resource === "string" ? { waiver, matches: textMatcher(waiver.resource) } : [],
  );
  return (resource) => {
    const texts = [resource.name, `${resource.type}::${resource.name}`, resource.urn];
    return [
      ...patterns.filter(({ matches }) => texts.some(matches)).map(({ waiver }) => waiver),
      ...(exact.get(describeResource(exactResourceOf(resource))) ?? []),
    ];
  };
});
