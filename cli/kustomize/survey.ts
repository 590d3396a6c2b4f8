// What a tree is made of, and whether kustomize can build it with no network and no other program.
import { existsSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { formatPath } from "../../core/values/path";
import type { Problem } from "../outcome";
import { parseDocuments } from "../readers/documents";
import type { SourceDocument } from "../readers/source-document";
import { isFields, textOf } from "../readers/text";
import { problemOf } from "../refusal";
import {
  foldCase,
  isRemote,
  kustomizationReferences,
  looksRemote,
  mayBeInline,
  pluginReferences,
  type Reference,
  type Role,
  valuesAt,
} from "./references";
import { TreeReader, vetYaml } from "./tree-reader";

export const KUSTOMIZATION_NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

export interface Obstacle extends Problem {
  /** For a sound tree that only the user may build: the flags that it needs. */
  readonly flags?: string;
}

/** Its paths are real ones. */
export interface Survey {
  /** The folders of its kustomizations, its own first. */
  readonly folders: ReadonlySet<string>;
  readonly files: ReadonlySet<string>;
  readonly patches: ReadonlySet<string>;
  readonly obstacles: readonly Obstacle[];
  readonly isComponent: boolean;
}

type At = Omit<Problem, "message">;

const HELM = { message: "renders a Helm chart, which check never does", flags: "--enable-helm" };
const PLUGIN = { message: "uses a plugin, which check never runs", flags: "--enable-alpha-plugins --enable-exec" };
const REWRITTEN = { message: "rewrites a transformer's settings, so check cannot tell what it would fetch", flags: "" };
/** The keys that cannot change a path in a transformer's settings. */
const HARMLESS_KEY =
  /^(?:apiversion|kind|metadata|resources|bases|name(?:space|prefix|suffix)|common(?:labels|annotations))$/;

/** Gives a function that surveys the tree of a folder. */
export function surveyor(): (folder: string) => Survey {
  const reader = new TreeReader();
  return (folder) => new Walk(folder, reader);
}

class Walk implements Survey {
  readonly folders = new Set<string>();
  readonly files = new Set<string>();
  readonly patches = new Set<string>();
  readonly obstacles: Obstacle[] = [];
  isComponent = false;
  private readonly visited = new Set<string>();

  constructor(
    private readonly root: string,
    private readonly reader: TreeReader,
  ) {
    this.enter(root);
  }

  /** @param configures The folder of the kustomization that takes this one's objects as its plugins' settings. */
  private enter(folder: string, configures?: string): void {
    const visit = JSON.stringify([folder, configures]);
    if (this.visited.has(visit)) return;
    this.visited.add(visit);
    this.folders.add(folder);
    for (const file of kustomizationsIn(folder)) {
      this.files.add(file).add(realpathSync(file));
      for (const document of this.documentsOf(file)) {
        const { value } = document;
        const keys = Object.keys(isFields(value) ? value : {}).map(foldCase);
        if (folder === this.root) this.isComponent = isFields(value) && value.kind === "Component";
        if (configures && !keys.every((key) => HARMLESS_KEY.test(key))) this.obstacles.push({ ...REWRITTEN, file });
        const [chart] = [...valuesAt(value, "helmCharts"), ...valuesAt(value, "helmChartInflationGenerator")];
        if (chart?.value) this.obstacles.push({ ...HELM, file, line: document.lineOf(chart.steps) });
        for (const { value: patch } of [
          ...valuesAt(value, "patches.patch"),
          ...valuesAt(value, "patchesStrategicMerge"),
        ])
          this.attempt({ file }, () => vetYaml(textOf(patch)));
        for (const reference of kustomizationReferences(value)) {
          const at = { file, line: document.lineOf(reference.steps) };
          this.follow(reference, folder, at, reference.role === "plugin" ? folder : configures);
        }
      }
    }
  }

  private follow(reference: Reference, folder: string, at: At, configures?: string): void {
    const { role, text, steps } = reference;
    const path = resolve(folder, text);
    const refuse = (fault: string, flags?: string): void =>
      void this.obstacles.push({ ...at, message: `${formatPath(steps)} ${fault}`, flags });
    const exists = existsSync(path);
    const isInline = mayBeInline(reference);
    if (isRemote(reference) || (!exists && !isInline && looksRemote(reference)))
      return refuse("is remote, and check fetches nothing", "");
    if (isInline && role === "plugin") {
      const configs = this.attempt(at, () => parseDocuments(text)) ?? [];
      for (const { value } of configs) this.configure(value, folder, at);
    }
    if (!exists) return isInline ? undefined : refuse("names nothing that exists and can be read");

    const [real, stats] = [realpathSync(path), statSync(path)];
    if (stats.isFile()) return this.use(real, role, configures);
    const takesFolder = stats.isDirectory() && (role === "resource" || role === "plugin");
    if (!takesFolder) return refuse("names something that is no file");
    if (kustomizationsIn(real).length === 0) return refuse("names a folder that has no kustomization");
    this.enter(real, configures);
  }

  private use(file: string, role: Role, configures?: string): void {
    this.files.add(file);
    if (role === "patch") this.patches.add(file);
    if (role !== "data") this.attempt({ file }, () => this.reader.vet(file));
    if (!configures || role === "patch" || role === "data") return;
    for (const document of this.documentsOf(file))
      this.configure(document.value, configures, { file, line: document.lineOf([]) });
  }

  /** A plugin's paths start at the kustomization that runs it. */
  private configure(settings: unknown, folder: string, at: At): void {
    // A set, since an alias can make a list hold itself.
    const configs = new Set([settings]);
    for (const config of configs) {
      if (!isFields(config)) continue;
      if (String(config.kind).endsWith("List") && Array.isArray(config.items))
        for (const item of config.items) configs.add(item);
      else if (config.apiVersion !== "builtin") this.obstacles.push({ ...PLUGIN, ...at });
      else if (config.kind === "HelmChartInflationGenerator") this.obstacles.push({ ...HELM, ...at });
      else for (const reference of pluginReferences(config)) this.follow(reference, folder, at);
    }
  }

  private documentsOf(file: string): SourceDocument[] {
    return this.attempt({ file }, () => this.reader.parse(file)) ?? [];
  }

  /** What cannot be read may name anything, so it stops the build. */
  private attempt<T>(at: At, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      this.obstacles.push({ ...problemOf(error), ...at });
      return undefined;
    }
  }
}

function kustomizationsIn(folder: string): string[] {
  return KUSTOMIZATION_NAMES.map((name) => join(folder, name)).filter(
    (file) => existsSync(file) && !statSync(file).isDirectory(),
  );
}
