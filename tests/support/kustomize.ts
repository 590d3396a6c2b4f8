import { dirname } from "node:path";
import { condaProgram } from "./conda";

const PACKAGES = { kustomize: "kustomize=5.8.1", kubectl: "kubernetes-client=1.34" };

export type Tool = keyof typeof PACKAGES;
export const TOOLS = Object.keys(PACKAGES) as Tool[];

export function toolPath(tool: Tool): string {
  return condaProgram(tool, PACKAGES[tool]);
}

export function toolFolder(tool: Tool): string {
  return dirname(toolPath(tool));
}

export function installKustomizeTools(): void {
  for (const tool of TOOLS) toolPath(tool);
}
