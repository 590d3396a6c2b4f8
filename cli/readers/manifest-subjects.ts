// Each group of manifests is one subject, and borrows from the others what its objects are checked against.
import { cached } from "../../core/cache";
import { Resource } from "../../core/graph/resource";
import type { StackEntry } from "../../core/graph/stack";
import type { Omission } from "../omissions";
import { areAlike, type Group, groupsOf, pathOf } from "./alternatives";
import { type Need, needsOf, offersOf } from "./joins";
import { type Manifest, unseparatedPlaces } from "./manifests";
import type { Subject } from "./subject";

/** The objects that offer one key in one place. */
interface Supply {
  readonly manifest: Manifest;
  readonly group: Group;
  isAmbiguous: boolean;
}

/** By key, and then by slot. */
type Shelf = Map<string, Map<string | undefined, Supply>>;

export function manifestSubjects(
  manifests: readonly Manifest[],
  trees: readonly (readonly Manifest[])[],
): { subjects: Subject[]; omissions: Omission[] } {
  const groups = groupsOf(manifests, trees).filter((group) => group.manifests.length > 0);
  const supplies = new Supplies(groups);
  const unjoined = new Set<string>();
  const subjects = groups.map((group) => {
    const borrowed = new Set<Manifest>();
    for (const manifest of group.manifests) {
      for (const need of needsOf(manifest.resource)) {
        for (const supply of supplies.find(need, manifest, group)) {
          if (supply.isAmbiguous && !need.takesAny) unjoined.add(manifest.file);
          else if (supply.group !== group) borrowed.add(supply.manifest);
        }
      }
    }
    return toSubject(group.manifests, [...borrowed]);
  });
  return { subjects, omissions: [...unjoined].map((name) => ({ kind: "ambiguousJoins", name })) };
}

class Supplies {
  private readonly inGroup = cached<Group, Shelf>(() => new Map());
  private readonly underFolder = new Map<string, Shelf>();

  constructor(groups: readonly Group[]) {
    const wanted = new Set(
      groups.flatMap((group) => group.manifests.flatMap(({ resource }) => needsOf(resource).map(({ key }) => key))),
    );
    for (const group of groups) {
      for (const manifest of group.manifests) {
        for (const { key, slot } of offersOf(manifest.resource).filter(({ key }) => wanted.has(key))) {
          for (const shelf of [this.inGroup(group), ...this.shelvesAbove(manifest)]) {
            const slots = shelf.get(key) ?? new Map<string | undefined, Supply>();
            const supply = slots.get(slot) ?? { manifest, group, isAmbiguous: false };
            supply.isAmbiguous ||= !areAlike(supply.manifest, manifest);
            shelf.set(key, slots.set(slot, supply));
          }
        }
      }
    }
  }

  /** What the group itself offers, or else a group that it adds to, or else the nearest folder that offers anything. */
  find({ key, reach }: Need, from: Manifest, group: Group): Supply[] {
    const offered = (shelf: Shelf): Supply[] => [...(shelf.get(key)?.values() ?? [])];
    const line = lineOf(group);
    if (reach === "above") {
      if (group.isTree || !group.parent) return [];
      const above = line.slice(1).flatMap((one) => offered(this.inGroup(one)).slice(0, 1));
      return above.length > 0 ? above : this.rivalClaim(key, from, group);
    }
    const certain = (reach === "related" ? line : [group]).map(this.inGroup).find((shelf) => shelf.has(key));
    const nearest = certain ?? this.shelvesAbove(from).find((shelf) => shelf.has(key));
    const found = nearest ? offered(nearest) : [];
    if (certain || reach === "anywhere") return found;
    // A kustomization is whole, so what it lacks is not looked for in another.
    if (group.isTree) return [];
    return found.map((supply) => (lineOf(supply.group).includes(group) ? supply : { ...supply, isAmbiguous: true }));
  }

  /** Another object that claims the same in an alternative. It would clash, were the two no alternatives after all. */
  private rivalClaim(key: string, from: Manifest, group: Group): Supply[] {
    for (const supply of this.shelvesAbove(from).at(-1)?.get(key)?.values() ?? []) {
      const isRival = !supply.group.isTree && !lineOf(supply.group).includes(group);
      if (isRival && supply.manifest.identity !== from.identity) return [{ ...supply, isAmbiguous: true }];
    }
    return [];
  }

  /** The nearest first. */
  private shelvesAbove(manifest: Manifest): Shelf[] {
    return foldersOf(manifest).map((folder) => {
      const shelf: Shelf = this.underFolder.get(folder) ?? new Map();
      this.underFolder.set(folder, shelf);
      return shelf;
    });
  }
}

const foldersOf = cached((manifest: Manifest): string[] =>
  pathOf(manifest)
    .map((_, depth, path) => path.slice(0, depth).join("/"))
    .reverse(),
);

/** The group, and each that it adds to. */
function lineOf(group: Group): Group[] {
  return group.parent ? [group, ...lineOf(group.parent)] : [group];
}

/** Rules join to it, but do not speak about it. */
class BorrowedResource extends Resource {
  override get isHidden(): boolean {
    return true;
  }
}

const lend = cached(({ resource: { urn, type, name, inputs } }: Manifest): StackEntry => ({
  // Of two that clash, rules blame the one whose URN sorts last.
  resource: new BorrowedResource({ urn: `urn:borrowed:${urn}`, type, name, inputs: inputs.raw, isComponent: false }),
}));

function toSubject(manifests: readonly Manifest[], borrowed: readonly Manifest[]): Subject {
  const byResource = new Map(manifests.map((manifest) => [manifest.resource, manifest]));
  return {
    kind: "manifests",
    entries: manifests,
    context: borrowed.map(lend),
    isComplete: false,
    unseparated: manifests.flatMap(unseparatedPlaces),
    placeOf: (resource, steps) => (byResource.get(resource) as Manifest).placeOf(steps),
  };
}
