// Turns the paths of a run into its files, each once.
import { realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { KUSTOMIZATION_NAMES } from "../kustomize/survey";
import type { Problem } from "../outcome";
import { problemOf } from "../refusal";
import { type FoundFile, listFolder, type Listing } from "./folders";
import { headOf, isTemplate } from "./sniffing";

export const STANDARD_INPUT = "<stdin>";

export interface Source extends FoundFile {
  readonly real: string;
  /** Named by the user, rather than found in a folder. */
  readonly isNamed?: boolean;
  /** Standard input, or a pipe with a name. */
  readonly isStream?: boolean;
}

export interface Search {
  /** By real path. */
  readonly sources: ReadonlyMap<string, Source>;
  /** The real paths of the files under each path that had no problem. */
  readonly byPath: ReadonlyMap<string, readonly string[]>;
  readonly folders: ReadonlySet<string>;
  readonly bypassed: Listing["bypassed"];
  readonly problems: readonly Problem[];
  /** A real path as the user would write it. */
  show(real: string): string;
}

export function searchPaths(paths: readonly string[]): Search {
  const sources = new Map<string, Source>();
  const byPath = new Map<string, string[]>();
  const listings: Listing[] = [];
  const problems: Problem[] = [];

  function add(source: Omit<Source, "real">): string {
    const real = source.isStream ? source.file : realPathOf(source.file);
    if (source.isNamed || !sources.has(real)) sources.set(real, { ...source, real });
    return real;
  }

  for (const path of new Set(paths)) {
    try {
      const stats = path === "-" ? undefined : statSync(path);
      if (stats?.isDirectory()) {
        const listing = listFolder(path);
        const files = listing.files.map(add);
        listings.push(listing);
        if (listing.problems.length === 0) byPath.set(path, files);
      } else {
        byPath.set(path, [add({ file: stats ? path : STANDARD_INPUT, isNamed: true, isStream: !stats?.isFile() })]);
      }
    } catch (error) {
      problems.push(problemOf(error, path));
    }
  }
  return {
    sources,
    byPath,
    folders: new Set(listings.flatMap(({ folders }) => folders)),
    bypassed: listings.flatMap(({ bypassed }) => bypassed),
    problems: [...problems, ...listings.flatMap((listing) => listing.problems)],
    show: (real) => sources.get(real)?.file ?? (paths.every(isAbsolute) ? real : relative(".", real)),
  };
}

/** A file of that name may also be a template, or hold Flux's own Kustomization, which is an object like any other. */
export function isKustomization(source: Source): boolean {
  if (!hasKustomizationName(source.file) || source.isStream || source.isTemplate) return false;
  try {
    const head = headOf(source.file);
    const isObject = /^apiVersion: *["']?kustomize\.toolkit\.fluxcd\.io\//m.test(head);
    return !isObject && (source.isNamed === true || !isTemplate(head));
  } catch {
    return false;
  }
}

function hasKustomizationName(file: string): boolean {
  return KUSTOMIZATION_NAMES.includes(basename(file));
}

/** One kustomization file may be linked into several folders, and means something else in each. */
function realPathOf(file: string): string {
  try {
    return hasKustomizationName(file) ? join(realpathSync(dirname(file)), basename(file)) : realpathSync(file);
  } catch {
    return resolve(file);
  }
}
