// Why a tree went unchecked. Kustomize's own messages quote whole objects, secrets included, so none is passed on.
import { dirname } from "node:path";
import { fileAndLine, type Problem } from "../outcome";
import type { Obstacle } from "./survey";
import { type Build, BUILD_LIMITS } from "./tool";

/** The first that matches wins. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/cycle detected/, "it includes itself, or a folder above its own"],
  [/multiple kustomization files/, "a folder has more than one kustomization file"],
  [/kustomization\.yaml is empty/, "a kustomization is empty"],
  [/unknown field/, "a kustomization has a field that this release of kustomize does not know"],
  [/invalid Kustomization|cannot unmarshal/, "a field of a kustomization, a patch or an object has the wrong type"],
  [/kind should be|apiVersion for .* should be/, "a kustomization has the wrong apiVersion or kind"],
  [/expected kind/, "a Component is listed under resources, or a Kustomization under components"],
  [/already registered id|ID conflict|exists; (?:behavior must|can only use)/, "it holds one object twice"],
  [/does not exist; cannot merge or replace/, "a generator merges into or replaces an object that the tree lacks"],
  [/no matches for|no resource matches|failed to find unique target/, "a patch matches no object, or more than one"],
  [/operation does not apply|testing value|doc is missing|missing path/, "a JSON patch does not fit its object"],
  [/unable to parse SM or JSON patch|must specify a target/, "a patch is malformed, or has no target"],
  [/missing metadata\.name|missing kind|missing Resource metadata/, "an object has no kind or no name"],
  [/already defined/, "a file has one key twice in a map"],
  [/MalformedYAML|yaml: /, "a file is not valid YAML"],
  [/replacement|nothing selected by|multiple matches for|fieldPath/, "a replacement finds no source or no target"],
  [/\bvar '|field specified in var/, "a var finds no object or no field"],
  [/illegally repeats the key|not a valid key name|invalid utf8/, "a generator has a repeated or malformed key"],
  [/does not match a config with the following GVK/, "an entry of replicas matches no workload"],
  [/permission denied/, "a file cannot be read"],
  [/unknown flag|unknown command/, "the program is older than kustomize 4 or kubectl 1.21"],
];

function commandFor(kustomization: string, flags = ""): string {
  const folder = dirname(kustomization);
  // Kustomize would take a folder such as github.com/a/b for an address.
  const path = /^[\w/]+$|^\./.test(folder) || folder.startsWith("/") ? folder : `./${folder}`;
  const word = /^[\w./@:\\-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
  return ["kustomize build", flags, word].filter(Boolean).join(" ");
}

function pipeHint(kustomization: string, flags?: string): string {
  return `\`${commandFor(kustomization, flags)} | pulumi-preflight check -\``;
}

/** @param obstacles At least one. */
export function obstacleProblem(kustomization: string, obstacles: readonly Obstacle[]): Problem {
  const fault = obstacles.find(({ flags }) => flags === undefined);
  const obstacle = fault ?? (obstacles[0] as Obstacle);
  const isOwn = obstacle.file === kustomization;
  const flags = [...new Set(obstacles.map((one) => one.flags))].filter(Boolean).join(" ");
  const cause = isOwn ? obstacle.message : `${fileAndLine(obstacle)}: ${obstacle.message}`;
  return {
    file: kustomization,
    line: isOwn ? obstacle.line : undefined,
    message: `went unchecked: ${cause}${fault ? "" : `. Run ${pipeHint(kustomization, flags)}`}`,
  };
}

export function buildProblem(file: string, build: Exclude<Build, { end: "built" }>): Problem {
  const unchecked = (cause: string): Problem => ({ file, message: `went unchecked: ${cause}` });
  switch (build.end) {
    case "noTool":
      return unchecked(`neither kustomize nor kubectl is on PATH. Install one, or run ${pipeHint(file)} where one is`);
    case "tooSlow":
      return unchecked(`its build passed the limit of ${BUILD_LIMITS.seconds} seconds. Run ${pipeHint(file)}`);
    case "tooLarge":
      return unchecked(`its build passed the limit of ${BUILD_LIMITS.megabytes} MB of output`);
    case "failed": {
      const errors = build.stderr.replace(/^# Warning.*/gm, "");
      const cause = CAUSES.find(([pattern]) => pattern.test(errors))?.[1];
      return unchecked(`kustomize cannot build it${cause ? `: ${cause}` : ""}. \`${commandFor(file)}\` says more`);
    }
  }
}
