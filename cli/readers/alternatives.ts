// Sorts manifests into groups that go to one cluster together.
import { resolve, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { cached } from "../../core/cache";
import { append, groupBy } from "../../core/collections";
import type { Value } from "../../core/values/value";
import { apiTypeOf } from "../../domain/kubernetes/objects/kinds";
import type { Manifest } from "./manifests";

export interface Group {
  readonly manifests: Manifest[];
  /** The group that this one and its alternatives each add to. */
  readonly parent?: Group;
  /** The output of one kustomization. */
  readonly isTree?: boolean;
}

/** The kinds that unrelated apps each bring a copy of, and the part of them that other objects are checked against. */
const SHARED_KINDS = new Map([
  ["Namespace", "metadata.labels"],
  ["CustomResourceDefinition", "spec"],
]);

export const pathOf = cached(({ file }: Manifest): string[] => resolve(file).split(sep));

const sharedPartOf = ({ resource }: Manifest): string | undefined => SHARED_KINDS.get(apiTypeOf(resource).kind);

export function areAlike(a: Manifest, b: Manifest): boolean {
  const contentOf = (manifest: Manifest): Value => {
    const [{ inputs }, part] = [manifest.resource, sharedPartOf(manifest)];
    return part === undefined ? inputs.raw : inputs.at(part).raw;
  };
  return a === b || isDeepStrictEqual(contentOf(a), contentOf(b));
}

/**
 * One object in two files shows that they are alternatives, such as dev/ and prod/. Each side, from where the two paths
 * part, then gets a group of its own, and everything else stays together.
 */
export function groupsOf(manifests: readonly Manifest[], trees: readonly (readonly Manifest[])[]): Group[] {
  const common: Group = { manifests: [] };
  const groups = [common];
  const branch = (parent: Group): Group => groups[groups.push({ manifests: [], parent }) - 1] as Group;

  function sort(inFolder: readonly Manifest[], depth: number, group: Group): void {
    const entryOf = (manifest: Manifest): string | undefined => pathOf(manifest)[depth];
    const isFile = (manifest: Manifest): boolean => pathOf(manifest).length === depth + 1;
    const entries = groupBy(inFolder, entryOf);
    const rivals = new Set<string | undefined>();
    for (const twins of entries.size > 1 ? groupBy(inFolder, ({ identity }) => identity).values() : []) {
      const [first] = twins as [Manifest];
      if (twins.every((twin) => entryOf(twin) === entryOf(first))) continue;
      const areCopies = (sharedPartOf(first) || twins.every(isFile)) && twins.every((twin) => areAlike(first, twin));
      if (!areCopies) for (const twin of twins) rivals.add(entryOf(twin));
    }
    for (const [entry, inside] of entries) {
      const target = rivals.has(entry) ? branch(group) : group;
      if (!inside.every(isFile)) sort(inside, depth + 1, target);
      else for (const manifest of inside) target.manifests.push(manifest);
    }
  }

  sort(manifests, 0, common);
  const built = trees.map((tree) => ({ manifests: [...tree], parent: common, isTree: true }));
  return [...groups.flatMap(setCopiesApart), ...built];
}

/** A rule joins nothing to an object that it finds twice. A copy is still judged, so that each file gets its findings. */
function setCopiesApart(group: Group): Group[] {
  const originals = new Map<string | undefined, Manifest>();
  const copies = new Map<string, Manifest[]>();
  for (const manifest of group.manifests.splice(0)) {
    const original = manifest.identity === undefined ? undefined : originals.get(manifest.identity);
    if (original && areAlike(original, manifest)) append(copies, manifest.file, manifest);
    else group.manifests.push(manifest);
    if (!original) originals.set(manifest.identity, manifest);
  }
  return [group, ...[...copies.values()].map((manifests) => ({ manifests, parent: group }))];
}
