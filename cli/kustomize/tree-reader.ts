import { parseDocuments } from "../readers/documents";
import { readText } from "../readers/text";
import type { SourceDocument } from "../readers/yaml-documents";

const FEW_ALIASES = 8;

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
    if (!this.vetted.has(file)) vetAliases(readText(file));
    this.vetted.add(file);
  }
}

/** Kustomize expands aliases until memory runs out, so YAML that has many must first pass the parser's limits. */
export function vetAliases(yaml: string): void {
  const aliases = /&[\w-]/.test(yaml) ? (yaml.match(/[\s[{,:]\*[\w-]/g)?.length ?? 0) : 0;
  if (aliases > FEW_ALIASES) parseDocuments(yaml);
}
