// What became of each file and each path of a run.
import type { Tree } from "../kustomize/trees";
import type { Omission } from "../omissions";
import type { Problem } from "../outcome";
import { type Contents, NOT_UNDERSTOOD } from "./contents";
import type { Search, Source } from "./sources";

/** Why a file gave nothing to check, or that it did. */
type Fate = "checked" | "failed" | "passable" | "emptyTree" | Omission["kind"] | undefined;

const HINTS: readonly (readonly [Fate, string])[] = [
  ["loneComponents", "holds only a Kustomize component: check a kustomization that includes it"],
  ["emptyTree", "holds only a kustomization that builds no object"],
  ["chartTemplates", "holds only Helm templates: run `helm template … | pulumi-preflight check -`"],
  ["otherTemplates", "holds only templates: render them first"],
];

export function account(
  search: Search,
  reads: readonly (Contents & { readonly source: Source })[],
  trees: readonly Tree[],
): { checked: number; skipped: number; problems: Problem[] } {
  const fates = new Map(reads.map((read) => [read.source.real, fateOfFile(read)]));
  for (const tree of trees)
    for (const file of tree.survey.files) if (fates.get(file) !== "checked") fates.set(file, fateOfTree(tree));

  // A path that gave nothing to check, and no reason, must not pass.
  const fruitless = [...search.byPath].flatMap(([file, files]) => {
    const met = new Set(files.map((real) => fates.get(real)));
    if (met.has("checked") || met.has("failed") || met.has("passable")) return [];
    return { file, message: HINTS.find(([fate]) => met.has(fate))?.[1] ?? NOT_UNDERSTOOD };
  });
  const isSkipped = (real: string): boolean => fates.get(real) !== "checked" && fates.get(real) !== "failed";
  return {
    checked: [...fates.values()].filter((fate) => fate === "checked").length,
    skipped: [...search.sources.keys()].filter(isSkipped).length,
    problems: [...search.problems, ...[...trees, ...reads].flatMap(({ problems = [] }) => problems), ...fruitless],
  };
}

function fateOfFile({ stack, manifests, problems, isSetting, omissions }: Contents): Fate {
  if (stack ?? manifests) return "checked";
  if (problems?.length) return "failed";
  return isSetting ? "passable" : omissions?.[0]?.kind;
}

function fateOfTree({ manifests, problems, isFragment }: Tree): Fate {
  if (manifests.length > 0) return "checked";
  if (problems.length > 0) return "failed";
  return isFragment ? "loneComponents" : "emptyTree";
}
