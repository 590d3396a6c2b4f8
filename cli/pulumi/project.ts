import { existsSync } from "node:fs";
import { dirname, extname, join, relative } from "node:path";
import { NULL_SCALAR } from "../readers/kubectl-scalars";
import { isFields, readText, textOf } from "../readers/text";
import { parseYaml } from "../readers/yaml-documents";
import { Refusal } from "../refusal";
import { namedConfigFile, type PulumiArguments } from "./arguments";

/** In the order in which Pulumi looks for them. */
const PROJECT_FILES = ["Pulumi.json", "Pulumi.yaml", "Pulumi.yml"];

/** Looks in the folder and above it, as Pulumi does. The path is relative, for reports. */
export function findProjectFile(folder: string): string {
  const file = PROJECT_FILES.map((name) => join(folder, name)).find(existsSync);
  if (file) return relative(".", file);
  if (dirname(folder) !== folder) return findProjectFile(dirname(folder));
  throw new Refusal(
    "there is no Pulumi.yaml in this folder or above it: run in a Pulumi project, or use `pulumi-preflight check`",
  );
}

/** Where Pulumi's rules put the stack's config. No Pulumi command prints that path. */
export function stackConfigFile(pulumi: PulumiArguments, stack: string): string {
  const named = namedConfigFile(pulumi);
  if (named) return relative(".", named);
  const projectFile = findProjectFile(pulumi.cwd);
  const project = parseYaml(readText(projectFile), [NULL_SCALAR])[0]?.value;
  // `config` is the older name of this setting.
  const folder = isFields(project) ? textOf(project.stackConfigDir) || textOf(project.config) : "";
  return join(dirname(projectFile), folder, `Pulumi.${stack}${extname(projectFile)}`);
}
