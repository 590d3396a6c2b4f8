import { createReadStream } from "node:fs";
import { Strays } from "../kustomize/strays";
import { buildTrees, type Tree } from "../kustomize/trees";
import type { Omission } from "../omissions";
import type { Problem } from "../outcome";
import { problemOf } from "../refusal";
import { account } from "./accounting";
import { type Contents, foundContents, namedContents } from "./contents";
import { hidesFile } from "./folders";
import { clusterTest, mayBeObject } from "./foreign-objects";
import { manifestSubjects } from "./manifest-subjects";
import type { Manifest } from "./manifests";
import { substitutesVariables, TEMPLATE_ACTION, VARIABLE, VARIABLE_OR_ACTION, withOpaque } from "./placeholders";
import { isKustomization, searchPaths, type Source, STANDARD_INPUT } from "./sources";
import type { Subject } from "./subject";
import { readStream, readText } from "./text";

export interface Inputs {
  readonly subjects: readonly Subject[];
  readonly problems: readonly Problem[];
  readonly omissions: readonly Omission[];
  readonly files: number;
  readonly skippedFiles: number;
}

interface Read extends Contents {
  readonly source: Source;
  /** Nothing shows that its objects go to a cluster. */
  readonly isDoubtful?: boolean;
}

/** Gathers what the paths of one run hold. A path that fails becomes a problem, and the others are still read. */
export async function readInputs(paths: readonly string[]): Promise<Inputs> {
  const search = searchPaths(paths);
  const sources = [...search.sources.values()];
  const kustomizations = sources.filter(isKustomization).map(({ file }) => file);
  const trees = await buildTrees(kustomizations, search.show);
  const used = new Set(trees.flatMap(({ survey }) => [...survey.files]));
  const strays = new Strays(trees);
  const unsettled: Read[] = [];
  for (const source of sources) if (!used.has(source.real)) unsettled.push({ source, ...(await read(source, strays)) });
  const reads = settle(unsettled, trees, strays);

  const joined = manifestSubjects(
    reads.flatMap(({ manifests = [] }) => manifests),
    trees.map(({ manifests }) => manifests.map((manifest) => withOpaque(manifest, VARIABLE))),
  );
  const doubtful = new Set(
    reads.flatMap(({ isDoubtful, manifests = [] }) => (isDoubtful ? manifests.map(({ resource }) => resource) : [])),
  );
  const { checked, skipped, problems } = account(search, reads, trees);
  const isMet = (real: string): boolean => [search.sources, search.folders, used].some((paths) => paths.has(real));
  const bypassed = new Map(search.bypassed.map((omission) => [omission.name, omission]));
  return {
    subjects: [...reads.flatMap(({ stack }) => stack ?? []), ...joined.subjects.map((one) => ({ ...one, doubtful }))],
    problems,
    omissions: [
      ...[...bypassed.values()].filter(({ name }) => hidesFile(name, isMet)),
      ...trees.flatMap(({ file, isFragment }): Omission[] =>
        isFragment ? [{ kind: "loneComponents", name: file }] : [],
      ),
      ...reads.flatMap(({ omissions = [] }) => omissions),
      ...joined.omissions,
    ],
    files: checked,
    skippedFiles: skipped,
  };
}

async function read(
  { file, real, isNamed, isStream, isTemplate, isValues }: Source,
  strays: Strays,
): Promise<Contents> {
  try {
    if (isStream)
      return namedContents(await readStream(file === STANDARD_INPUT ? process.stdin : createReadStream(file)), file);
    if (isNamed) return namedContents(readText(file), file);
    if (isTemplate) return { omissions: [{ kind: "chartTemplates", name: file }] };
    if (isValues) return {};
    const contents = foundContents(file);
    const isUnlisted = contents.manifests && strays.mayBePatch(real, contents.manifests);
    return isUnlisted ? { omissions: [{ kind: "unlistedFiles", name: file }] } : contents;
  } catch (error) {
    return { problems: [problemOf(error, file)] };
  }
}

/** Decides what depends on the whole run: which files are another tool's, and which placeholders will be filled in. */
function settle(reads: readonly Read[], trees: readonly Tree[], strays: Strays): Read[] {
  const all = [...reads, ...trees].flatMap(({ manifests = [] }): readonly Manifest[] => manifests);
  const goesToCluster = clusterTest(all);
  const hasFlux = all.some(substitutesVariables);
  return reads.map((read) => {
    const { source, manifests } = read;
    if (!manifests?.length) return read;
    const isDoubtful = !manifests.some(goesToCluster);
    if (isDoubtful && !manifests.some(mayBeObject)) return { source, isSetting: true };
    // What comes through a pipe may be the output of kustomize.
    const hasVariables = hasFlux || source.isStream || strays.homeOf(source.real) !== undefined;
    const placeholder = source.isNamed ? hasVariables && VARIABLE : hasVariables ? VARIABLE_OR_ACTION : TEMPLATE_ACTION;
    return {
      ...read,
      isDoubtful,
      manifests: placeholder ? manifests.map((one) => withOpaque(one, placeholder)) : manifests,
    };
  });
}
