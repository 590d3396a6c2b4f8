import { type Dirent, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { KUSTOMIZATION_NAMES } from "../kustomize/survey";
import type { Omission } from "../omissions";
import type { Problem } from "../outcome";
import { problemOf } from "../refusal";

/** These hold nothing of the user's, so no report mentions them. */
const IGNORED = [".git", "node_modules"];

export interface FoundFile {
  readonly file: string;
  /** A Helm chart's template, which is no YAML until it is rendered. */
  readonly isTemplate?: boolean;
  /** A chart's values, which may have any keys. */
  readonly isValues?: boolean;
}

interface Bypassed extends Omission {
  readonly name: string;
}

export interface Listing {
  readonly files: FoundFile[];
  /** The real paths of the folders that were searched. */
  readonly folders: string[];
  /** What the search did not enter or read. It is an omission only if it hides a file: see `hidesFile`. */
  readonly bypassed: Bypassed[];
  readonly problems: Problem[];
}

/** The YAML, JSON and kustomization files under a folder, sorted. */
export function listFolder(root: string): Listing {
  const listing: Listing = { files: [], folders: [], bypassed: [], problems: [] };

  function search(folder: string, isTemplate: boolean): void {
    let entries: Dirent[];
    try {
      entries = entriesOf(folder);
      listing.folders.push(realpathSync(folder));
    } catch (error) {
      return void listing.problems.push(problemOf(error, folder));
    }
    const isChart = entries.some(({ name }) => name === "Chart.yaml");
    for (const entry of entries) {
      const path = join(folder, entry.name);
      const isHidden = entry.name.startsWith(".");
      const target = entry.isSymbolicLink() ? targetOf(path) : entry;
      if (target?.isDirectory()) {
        if (isHidden || entry.isSymbolicLink())
          listing.bypassed.push({ kind: isHidden ? "hiddenFolders" : "linkedFolders", name: path });
        else search(path, isTemplate || (isChart && entry.name === "templates"));
      } else if (!mayHoldInput(entry.name)) {
        if (!target && !isHidden) listing.bypassed.push({ kind: "brokenLinks", name: path });
      } else if (target?.isFile() !== false) {
        // A broken link is kept, so that reading it gives the cause.
        if (isHidden) listing.bypassed.push({ kind: "hiddenFiles", name: path });
        else listing.files.push({ file: path, isTemplate, isValues: isChart && /values/i.test(entry.name) });
      }
    }
  }

  search(root, false);
  return listing;
}

/** Whether the path may lead to a YAML or JSON file that the run has not met under another name. */
export function hidesFile(start: string, isMet: (real: string) => boolean): boolean {
  try {
    const paths = new Set([realpathSync(start)]);
    for (const path of paths) {
      if (isMet(path)) continue;
      if (!statSync(path).isDirectory()) return true;
      for (const entry of entriesOf(path)) {
        const inner = join(path, entry.name);
        const target = entry.isSymbolicLink() ? targetOf(inner) : entry;
        if (target?.isDirectory()) paths.add(realpathSync(inner));
        else if (target?.isFile() && mayHoldInput(entry.name) && !isMet(realpathSync(inner))) return true;
      }
    }
    return false;
  } catch {
    return true;
  }
}

function mayHoldInput(name: string): boolean {
  return /\.(?:ya?ml|json)$/i.test(name) || KUSTOMIZATION_NAMES.includes(name);
}

function entriesOf(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !IGNORED.includes(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Undefined for a link that loops, or leads to nothing that can be seen. */
function targetOf(link: string): Stats | undefined {
  try {
    return statSync(link);
  } catch {
    return undefined;
  }
}
