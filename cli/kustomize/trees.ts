// Builds the kustomizations of a run that no other includes.
import { realpathSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { lazy } from "../../core/cache";
import type { Place, Problem } from "../outcome";
import { parseDocuments } from "../readers/documents";
import { type Manifest, readManifests } from "../readers/manifests";
import { isFields } from "../readers/text";
import { problemOf } from "../refusal";
import { buildProblem, obstacleProblem } from "./failures";
import { originOf, Sources, tracer } from "./origins";
import { type Survey, surveyor } from "./survey";
import { build, buildWithOrigins } from "./tool";

const MOST_BUILDS_AT_ONCE = 4;

interface Root {
  /** The kustomization file, as the user would write it. */
  readonly file: string;
  readonly folder: string;
  readonly survey: Survey;
}

export interface Tree extends Root {
  readonly manifests: readonly Manifest[];
  readonly problems: readonly Problem[];
  /** A Component that gives nothing without the kustomization that it is meant for. */
  readonly isFragment?: boolean;
}

/** @param show Turns a real path into one for the report. */
export async function buildTrees(kustomizations: readonly string[], show: (real: string) => string): Promise<Tree[]> {
  const waiting = rootsAmong(kustomizations).entries();
  const sources = new Sources(show);
  const trees: Tree[] = [];
  const work = async (): Promise<void> => {
    for (const [index, root] of waiting) {
      trees[index] = await buildTree(root, sources, show).catch((error: unknown) => {
        const { message } = problemOf(error);
        return { ...root, manifests: [], problems: [{ file: root.file, message: `its output ${message}` }] };
      });
    }
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_BUILDS_AT_ONCE) }, work));
  return trees;
}

export function rootsAmong(kustomizations: readonly string[]): Root[] {
  const surveyOf = surveyor();
  const byFolder = new Map(kustomizations.map((file) => [realpathSync(dirname(file)), file]));
  const all = [...byFolder].map(([folder, file]) => ({ file, folder, survey: surveyOf(folder) }));
  // An includer reaches more folders than what it includes. In a cycle all reach as many, and the first is built.
  const included = new Set<string>();
  const roots = new Set<Root>();
  for (const root of all.toSorted((a, b) => b.survey.folders.size - a.survey.folders.size)) {
    if (included.has(root.folder)) continue;
    roots.add(root);
    for (const folder of root.survey.folders) included.add(folder);
  }
  return all.filter((root) => roots.has(root));
}

async function buildTree(root: Root, sources: Sources, show: (real: string) => string): Promise<Tree> {
  const { file, folder, survey } = root;
  const unchecked = (...problems: Problem[]): Tree => ({ ...root, manifests: [], problems });
  const obstacles = survey.obstacles.map((obstacle) => ({ ...obstacle, file: obstacle.file && show(obstacle.file) }));
  if (obstacles.length > 0) return unchecked(obstacleProblem(file, obstacles));
  const result = await build(folder);
  const isFruitless = result.end === "failed" || (result.end === "built" && result.output.trim() === "");
  if (isFruitless && survey.isComponent) return { ...unchecked(), isFragment: true };
  if (result.end !== "built") return unchecked(buildProblem(file, result));

  const { manifests, problems } = readManifests(parseDocuments(result.output), { file });
  // An old release knows no origins, and a Component cannot be included as a resource.
  const traced = await buildWithOrigins(folder).catch(() => undefined);
  const origins = lazy(() => {
    const started =
      traced?.end === "built"
        ? parseDocuments(traced.output).map((one) => [addressOf(one.value), originOf(one, traced.originsFrom)] as const)
        : [];
    const byAddress = new Map(started);
    return new Map(manifests.map((one) => [one, byAddress.get(addressOf(one.resource.inputs.raw))]));
  });
  const trace = lazy(() => tracer(origins(), survey, sources));
  const startOf = (built: Manifest): Pick<Place, "file" | "line"> => {
    const origin = origins().get(built);
    return { file: origin && survey.files.has(origin) ? show(origin) : file, line: undefined };
  };
  return {
    ...root,
    manifests: manifests.map((built) => ({
      ...built,
      placeOf: (steps) => ({ ...built.placeOf([]), ...(trace()(built, steps) ?? startOf(built)), kustomization: file }),
    })),
    problems: problems.map(({ message }) => ({ file, message: `its output ${message}` })),
  };
}

/** No two objects of a build share it. */
function addressOf(object: unknown): string {
  const { apiVersion, kind, metadata } = isFields(object) ? object : {};
  const { namespace, name } = isFields(metadata) ? metadata : {};
  return JSON.stringify([apiVersion, kind, namespace, name]);
}
