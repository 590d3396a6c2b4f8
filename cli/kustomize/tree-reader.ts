import { parseDocuments } from "../readers/documents";
import type { SourceDocument } from "../readers/source-document";
import { readText } from "../readers/text";
import { Refusal } from "../refusal";

/** Trees share their bases, so it reads each file once. */
export class TreeReader {
  private readonly parsed = new Map<string, SourceDocument[]>();
  private readonly vetted = new Set<string>();

  parse(file: string): SourceDocument[] {
    const documents = this.parsed.get(file) ?? parseDocuments(readText(file));
    this.parsed.set(file, documents);
    return documents;
  }

  vet(file: string): void {
    if (!this.vetted.has(file)) vetYaml(readText(file));
    this.vetted.add(file);
  }
}

/**
 * Kustomize expands aliases until memory runs out, and drops what follows `...` without a word. So YAML that may have
 * either must first pass the command's own parser.
 */
export function vetYaml(yaml: string): void {
  const hasAlias = /&[\w-]/.test(yaml) && /[\s[{,:]\*[\w-]/.test(yaml);
  const hasEndMarker = /^\.\.\./m.test(yaml);
  if (!hasAlias && !hasEndMarker) return;
  const [line] = parseDocuments(yaml).flatMap((document) => document.unseparatedLines?.() ?? []);
  if (line !== undefined) throw new Refusal("has an object with no `---` before it", { line });
}
