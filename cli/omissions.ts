// What a run left unchecked without failing. Silence is no pass, so every report says so.
import { groupBy } from "../core/collections";
import { COMPUTED, contains, MASKED } from "../core/values/value";
import { count } from "../core/wording";
import { fileAndLine } from "./outcome";
import type { Subject } from "./readers/subject";

/** The keys are the JSON report's. */
const WORDS = {
  untargeted: ["resource", "that --target or --exclude left out"],
  unchanged: ["unchanged resource", "that the preview shows only with --show-sames"],
  unknownInputs: ["resource", "in part, for inputs that are unknown until the deploy"],
  opaqueInputs: ["resource", "in part, for secrets or other values that the input hides"],
  linkedFolders: ["linked folder", ""],
  hiddenFolders: ["hidden folder", ""],
  hiddenFiles: ["hidden file", ""],
  chartTemplates: ["chart template", ""],
  otherTemplates: ["unrendered template", ""],
  brokenLinks: ["broken link", ""],
  unlistedFiles: ["manifest file", "that no kustomization uses"],
  loneComponents: ["Kustomize component", "that no kustomization includes"],
  otherDocuments: ["other document", "among manifests"],
  ambiguousJoins: ["file", "in part, for needing an object that has alternatives"],
} as const satisfies Record<string, readonly [noun: string, qualifier: string]>;

export interface Omission {
  readonly kind: keyof typeof WORDS;
  /** A path or a URN. */
  readonly name?: string;
  /** For several that have no name. */
  readonly count?: number;
}

/** An item of the JSON report's `summary.unchecked`. */
export interface Unchecked {
  readonly kind: Omission["kind"];
  readonly count: number;
  readonly description: string;
  readonly names: readonly string[];
}

export function omissionsOf(subject: Subject): Omission[] {
  const holding = (kind: Omission["kind"], unknown: symbol): Omission[] =>
    subject.entries
      .filter(({ resource }) => contains(resource.inputs.raw, (part) => part === unknown))
      .map(({ resource }) => subject.placeOf(resource, []))
      .map((place) => ({ kind, name: place.line ? `${place.resource} at ${fileAndLine(place)}` : place.resource }));
  return [...(subject.omissions ?? []), ...holding("unknownInputs", COMPUTED), ...holding("opaqueInputs", MASKED)];
}

export function tally(omissions: readonly Omission[]): Unchecked[] {
  return [...groupBy(omissions, ({ kind }) => kind)].map(([kind, group]) => {
    const names = [...new Set(group.flatMap(({ name }) => name ?? []))].sort();
    const total = group.reduce((sum, omission) => sum + (omission.count ?? 0), names.length);
    const [noun, qualifier] = WORDS[kind];
    return {
      kind,
      count: total,
      description: `${count(total, noun)} ${qualifier}`.trim(),
      names,
    };
  });
}
