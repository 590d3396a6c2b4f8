// A file that no kustomization uses may be a whole object, or a patch that was left behind. Only the first can be judged.
import { dirname, relative } from "node:path";
import type { Manifest } from "../readers/manifests";
import type { Tree } from "./trees";

const keyOf = ({ resource }: Manifest): string => `${resource.type} ${resource.name}`;

/** Its paths are real ones. */
export class Strays {
  private readonly folders: Set<string>;
  private readonly patchFolders: Set<string>;
  private readonly built: Set<string>;

  constructor(trees: readonly Tree[]) {
    this.folders = new Set(trees.flatMap(({ survey }) => [...survey.folders]));
    this.patchFolders = new Set(trees.flatMap(({ survey }) => [...survey.patches].map((patch) => dirname(patch))));
    this.built = new Set(trees.flatMap(({ manifests }) => manifests.map(keyOf)));
  }

  /** The folder of the nearest kustomization beside or above the file. */
  homeOf(file: string): string | undefined {
    for (let path = file; path !== dirname(path); path = dirname(path))
      if (this.folders.has(dirname(path))) return dirname(path);
    return undefined;
  }

  mayBePatch(file: string, manifests: readonly Manifest[]): boolean {
    const home = this.homeOf(file);
    if (home === dirname(file) || this.patchFolders.has(dirname(file))) return true;
    if (home === undefined) return false;
    return (
      /(?<![a-z])patch/i.test(relative(home, file)) || manifests.some((manifest) => this.built.has(keyOf(manifest)))
    );
  }
}
