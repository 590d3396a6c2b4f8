// Every place from which kustomize loads something. Its source has them as the callers of Loader.Load and Loader.New.
import type { Step } from "../../core/values/path";
import { isFields } from "../readers/text";

/** Resources and plugins may be files or folders. The rest are files. */
export type Role = "resource" | "plugin" | "patch" | "data";

export interface Reference {
  readonly role: Role;
  /** A path, a URL, or the content itself. */
  readonly text: string;
  readonly steps: readonly Step[];
}

/** By dotted path, in which a list stands for its items. */
type Places = Readonly<Record<string, Role>>;

const KUSTOMIZATION: Places = {
  resources: "resource",
  bases: "resource",
  components: "resource",
  generators: "plugin",
  transformers: "plugin",
  validators: "plugin",
  "patches.path": "patch",
  "patchesJson6902.path": "patch",
  patchesStrategicMerge: "patch",
  "configMapGenerator.files": "data",
  "configMapGenerator.envs": "data",
  "configMapGenerator.env": "data",
  "secretGenerator.files": "data",
  "secretGenerator.envs": "data",
  "secretGenerator.env": "data",
  "replacements.path": "data",
  "openapi.path": "data",
  configurations: "data",
  crds: "data",
};

const BUILT_IN_PLUGIN: Places = {
  path: "patch",
  paths: "patch",
  files: "data",
  envs: "data",
  env: "data",
  "replacements.path": "data",
  targetFilePath: "data",
};

/** Kustomize tries these as an address even where a local path has that name. */
const REMOTE_FILE = /^https?:/i;
const REMOTE_FOLDER = /^(?:git::)?(?:(?:https?|ssh|file):|github\.com[/:]|[a-z][a-z\d-]*@.*[/:])/is;
/** What is no local path, but was an address to older releases. */
const ADDRESS = /:\/\/|::|\?ref=|^[\w-]+(?:\.[\w-]+)*\.(?:com|org|io|net)\//;

export function kustomizationReferences(kustomization: unknown): Reference[] {
  return referencesIn(kustomization, KUSTOMIZATION);
}

export function pluginReferences(config: unknown): Reference[] {
  return referencesIn(config, BUILT_IN_PLUGIN);
}

export function isRemote({ role, text }: Reference): boolean {
  return (role === "resource" || role === "plugin" ? REMOTE_FOLDER : REMOTE_FILE).test(text);
}

export function looksRemote({ text }: Reference): boolean {
  return ADDRESS.test(text);
}

export function mayBeInline({ role, text }: Reference): boolean {
  return (role === "plugin" || role === "patch") && /\n|: |^\s*\{/.test(text);
}

/** Go's JSON decoder matches a key in any case. */
export function foldCase(key: string): string {
  return key.toUpperCase().toLowerCase();
}

export function valuesAt(root: unknown, path: string): { value: unknown; steps: Step[] }[] {
  let found: { value: unknown; steps: Step[] }[] = [{ value: root, steps: [] }];
  for (const wanted of path.split(".").map(foldCase)) {
    found = found.flatMap(({ value: map, steps }) =>
      Object.entries(isFields(map) ? map : {})
        .filter(([key]) => foldCase(key) === wanted)
        .flatMap(([key, value]) =>
          Array.isArray(value)
            ? value.map((item: unknown, index) => ({ value: item, steps: [...steps, key, index] }))
            : [{ value, steps: [...steps, key] }],
        ),
    );
  }
  return found;
}

function referencesIn(root: unknown, places: Places): Reference[] {
  return Object.entries(places).flatMap(([path, role]) =>
    valuesAt(root, path).flatMap(({ value, steps }) => {
      if (typeof value !== "string" || value === "") return [];
      // A generator's file may be written as KEY=PATH.
      return { role, steps, text: path.endsWith("files") ? value.slice(value.indexOf("=") + 1) : value };
    }),
  );
}
