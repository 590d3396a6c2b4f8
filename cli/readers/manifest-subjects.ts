import { dirname } from "node:path";
import { groupBy, repeats } from "../../core/collections";
import type { Manifest } from "./manifests";
import type { Subject } from "./subject";

/**
 * Manifests are judged together, so that a custom resource meets its CRD. But one object in two files shows that they
 * are alternatives, such as two overlays: then each folder, or if need be each file, stands alone.
 */
export function manifestSubjects(manifests: readonly Manifest[]): Subject[] {
  const split = (group: readonly Manifest[], keyOf: (manifest: Manifest) => string): (readonly Manifest[])[] => {
    const hasAlternatives = repeats(group, ({ identity }) => identity).some(
      ({ first, repeat }) => first.file !== repeat.file,
    );
    return hasAlternatives ? [...groupBy(group, keyOf).values()] : [group];
  };
  return split(manifests, ({ file }) => dirname(file))
    .flatMap((group) => split(group, ({ file }) => file))
    .filter((group) => group.length > 0)
    .map(toSubject);
}

function toSubject(manifests: readonly Manifest[]): Subject {
  const byResource = new Map(manifests.map((manifest) => [manifest.resource, manifest]));
  return {
    kind: "manifests",
    entries: manifests,
    isComplete: false,
    placeOf: (resource, steps) => (byResource.get(resource) as Manifest).placeOf(steps),
  };
}
