import { createReadStream, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Problem } from "../outcome";
import type { Omission } from "../omissions";
import { problemOf, Refusal } from "../refusal";
import { parseDocuments } from "./documents";
import { filesIn, type FoundFile } from "./folders";
import { KUBECTL_SCALARS, KUSTOMIZE_SCALARS } from "./kubectl-scalars";
import { fragmentsAmong } from "./kustomize";
import { manifestSubjects } from "./manifest-subjects";
import { type Manifest, readManifests } from "./manifests";
import { errorsOf, isPreview, readPreview } from "./preview";
import { isExport, readExport } from "./stack-export";
import type { Subject } from "./subject";
import { readStream, readText } from "./text";
import { isMeantAsManifest } from "./tool-files";
import type { SourceDocument } from "./yaml-documents";

const STANDARD_INPUT = "<stdin>";
const NOT_UNDERSTOOD =
  "holds no Kubernetes manifest, and no output of `pulumi preview --json` or `pulumi stack export`";
const SIGN_OF_AN_INPUT = /apiVersion|\bkind"?:|urn:pulumi:/;

/** Gathers what the paths of one run hold. A path that fails becomes a problem, and the others are still read. */
export class Inputs {
  readonly problems: Problem[] = [];
  readonly omissions: Omission[] = [];
  files = 0;
  skippedFiles = 0;
  private readonly stacks: Subject[] = [];
  private readonly manifests: Manifest[][] = [];
  private readonly seen = new Set<string>();

  get subjects(): Subject[] {
    return [...this.stacks, ...manifestSubjects(this.manifests.flat())];
  }

  async add(path: string): Promise<void> {
    const file = path === "-" ? STANDARD_INPUT : path;
    try {
      const stats = path === "-" ? undefined : statSync(path);
      if (stats?.isDirectory()) return this.addFolder(path);
      if (!this.isNew(path)) return;
      const text = stats?.isFile() ? readText(path) : await readStream(stats ? createReadStream(path) : process.stdin);
      if (!this.addDocuments(parseDocuments(text), { file }))
        throw new Refusal(text.trim() === "" ? "is empty" : NOT_UNDERSTOOD);
    } catch (error) {
      this.problems.push(problemOf(error, file));
    }
  }

  private addFolder(folder: string): void {
    const found = filesIn(folder);
    const skippedBefore = this.skippedFiles;
    const fragments = fragmentsAmong(found.map(({ file }) => file));
    for (const source of found) {
      const { file, isTemplate } = source;
      try {
        if (!this.isNew(file)) continue;
        if (isTemplate || fragments.has(file) || !this.addDocuments(documentsFound(source), source))
          this.skippedFiles++;
      } catch (error) {
        this.problems.push(problemOf(error, file));
      }
    }
    if (this.skippedFiles - skippedBefore < found.length) return;
    if (fragments.size > 0)
      throw new Refusal("holds no whole object: run `kustomize build … | pulumi-preflight check -`");
    const isChart = found.some(({ isTemplate }) => isTemplate);
    throw new Refusal(
      isChart ? "holds only Helm templates: run `helm template … | pulumi-preflight check -`" : NOT_UNDERSTOOD,
    );
  }

  /** False if the documents are nothing that the command checks. */
  private addDocuments(documents: readonly SourceDocument[], source: FoundFile): boolean {
    const { file } = source;
    const only = documents.length === 1 ? documents[0]?.value : undefined;
    if (documents.some(isMeantAsManifest)) {
      const { manifests, problems } = readManifests(documents, source);
      this.manifests.push(manifests);
      for (const problem of problems) this.problems.push(problem);
    } else if (isExport(only)) {
      this.stacks.push(readExport(only, file));
    } else if (isPreview(only)) {
      this.stacks.push(readPreview(only, file));
      if (errorsOf(only).length > 0)
        this.problems.push({
          file,
          message: "is from a preview that failed, so it may lack resources: see its diagnostics",
        });
    } else {
      return false;
    }
    this.files++;
    return true;
  }

  private isNew(path: string): boolean {
    const size = this.seen.size;
    return this.seen.add(resolve(path)).size > size;
  }
}

/** Folders hold other tools' templates too. One that cannot be parsed is a problem only if it may be an input. */
function documentsFound({ file, isKustomized }: FoundFile): SourceDocument[] {
  const text = readText(file);
  try {
    return parseDocuments(text, isKustomized ? KUSTOMIZE_SCALARS : KUBECTL_SCALARS);
  } catch (error) {
    if (SIGN_OF_AN_INPUT.test(text)) throw error;
    return [];
  }
}
