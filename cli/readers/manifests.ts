import { Resource } from "../../core/graph/resource";
import type { Step } from "../../core/values/path";
import type { Place, Problem } from "../outcome";
import { problemOf, Refusal } from "../refusal";
import type { FoundFile } from "./folders";
import { pastLimit } from "./limits";
import { ListFlattener } from "./lists";
import { decodeManifest } from "./placeholders";
import type { SourceDocument } from "./source-document";
import { type Fields, isFields, textOf } from "./text";
import { isToolSetting } from "./tool-files";

export interface Manifest {
  readonly resource: Resource;
  readonly file: string;
  /** Equal for two manifests of one object. Undefined when the server makes the name. */
  readonly identity?: string;
  /** Where its document holds a further object with no `---` before it. */
  readonly unseparatedLines?: readonly number[];
  placeOf(steps: readonly Step[]): Place;
}

/** A file with more faulty documents than this is something else, and each further one would add nothing. */
const MOST_PROBLEMS = 100;

export function readManifests(
  documents: readonly SourceDocument[],
  { file }: FoundFile,
): { manifests: Manifest[]; problems: Problem[] } {
  const manifests: Manifest[] = [];
  const problems: Problem[] = [];
  const objects = new ListFlattener();

  for (const document of documents) {
    const first = manifests.length;
    for (const { object, at } of objects.in(document)) {
      try {
        if (!isToolSetting(object)) manifests.push(toManifest(object, { file, document, at }, manifests.length));
      } catch (error) {
        problems.push({ ...problemOf(error, file), line: document.lineOf(at) });
        if (problems.length >= MOST_PROBLEMS) return { manifests, problems };
      }
    }
    const unseparatedLines = document.unseparatedLines?.() ?? [];
    if (unseparatedLines.length === 0) continue;
    const kept = manifests[first];
    if (kept) manifests[first] = { ...kept, unseparatedLines };
    else problems.push({ file, line: unseparatedLines[0], message: "has an object with no `---` before it" });
  }
  return { manifests, problems };
}

export function unseparatedPlaces(manifest: Manifest): Place[] {
  return manifest.unseparatedLines?.map((line) => ({ ...manifest.placeOf([]), line })) ?? [];
}

interface Origin extends FoundFile {
  readonly document: SourceDocument;
  readonly at: readonly Step[];
}

function toManifest(object: Fields, { file, document, at }: Origin, index: number): Manifest {
  const [apiVersion, kind] = [textOf(object.apiVersion), textOf(object.kind)];
  if (!apiVersion || !kind)
    throw new Refusal(`has a document with no ${kind ? "apiVersion" : "kind"}, which is no Kubernetes object`);
  if (!/^(?:[^/:]+\/)?[^/:]+$/.test(apiVersion) || kind.includes(":"))
    throw new Refusal("has an apiVersion or a kind of the wrong form");
  const { value: inputs, exceeded } = decodeManifest(object);
  if (exceeded) throw pastLimit(exceeded);

  const metadata = isFields(object.metadata) ? object.metadata : {};
  const name = textOf(metadata.name) || textOf(metadata.generateName);
  const namespace = textOf(metadata.namespace) || undefined;
  const type = `kubernetes:${apiVersion.includes("/") ? apiVersion : `core/${apiVersion}`}:${kind}`;
  // Rules take the first by URN as the original of a duplicate, so URNs sort in the order of the files.
  const urn = `urn:manifest:${encodeURIComponent(file)}::${String(index).padStart(8, "0")}::${type}::${name}`;
  return {
    resource: new Resource({ urn, type, name, inputs, isComponent: false }),
    file,
    identity: textOf(metadata.name) ? JSON.stringify([type, namespace, name]) : undefined,
    placeOf: (steps) => ({
      resource: `${kind}/${name}`,
      type,
      name,
      namespace,
      file,
      line: document.lineOf([...at, ...steps]),
      template: document.template?.(),
    }),
  };
}
