// Reads one file or stream, and tells what it holds.
import type { Omission } from "../omissions";
import type { Problem } from "../outcome";
import { Refusal } from "../refusal";
import { parseDocuments } from "./documents";
import { type Manifest, readManifests } from "./manifests";
import { errorsOf, isPreview, readPreview } from "./preview";
import { headOf, isTemplate, looksLikeInput, mayBeInput } from "./sniffing";
import type { SourceDocument } from "./source-document";
import { STANDARD_INPUT } from "./sources";
import { isExport, readExport } from "./stack-export";
import type { Subject } from "./subject";
import { readText } from "./text";
import { isPartOfObject, purposeOf } from "./tool-files";

export const NOT_UNDERSTOOD =
  "holds no Kubernetes manifest, and no output of `pulumi preview --json` or `pulumi stack export`";

export interface Contents {
  readonly stack?: Subject;
  readonly manifests?: readonly Manifest[];
  readonly problems?: readonly Problem[];
  readonly omissions?: readonly Omission[];
  /** Another tool's settings, which say so. */
  readonly isSetting?: boolean;
}

/** What the user names must be an input, and all of it. */
export function namedContents(text: string, file: string): Contents {
  const documents = parseDocuments(text);
  const hasManifest = documents.some(({ value }) => purposeOf(value) === "manifest");
  if (!hasManifest && file === STANDARD_INPUT && /^apiVersion: kustomize\.config\.k8s\.io\//m.test(text))
    throw new Refusal("is a kustomization, which can be built only in its folder: name that");
  const contents = hasManifest
    ? readManifests(
        documents.filter(({ value }) => purposeOf(value) !== "setting"),
        { file },
      )
    : otherContents(documents, file);
  if (!contents) throw new Refusal(text.trim() === "" ? "is empty" : NOT_UNDERSTOOD);
  return contents;
}

/** A folder holds other tools' files too. One that cannot be read is a problem only if it looks like an input. */
export function foundContents(file: string): Contents {
  let text: string | undefined;
  let documents: SourceDocument[];
  try {
    text = readText(file);
    if (!mayBeInput(text)) return {};
    if (isTemplate(text)) return looksLikeInput(text) ? { omissions: [{ kind: "otherTemplates", name: file }] } : {};
    documents = parseDocuments(text);
  } catch (error) {
    if (looksLikeInput(text ?? headOf(file))) throw error;
    return {};
  }
  const purposes = documents.map(({ value }) => purposeOf(value));
  if (!purposes.includes("manifest")) return otherContents(documents, file) ?? {};
  const isMeant = ({ value }: SourceDocument, index: number): boolean =>
    purposes[index] === "manifest" || (purposes[index] === "other" && isPartOfObject(value));
  const others = documents.filter((document, index) => purposes[index] === "other" && !isMeant(document, index));
  return {
    ...readManifests(documents.filter(isMeant), { file }),
    omissions: others.map((document) => ({ kind: "otherDocuments", name: `${file}:${document.lineOf([])}` })),
  };
}

function otherContents(documents: readonly SourceDocument[], file: string): Contents | undefined {
  const only = documents.length === 1 ? documents[0]?.value : undefined;
  if (isExport(only)) return { stack: readExport(only, file) };
  if (isPreview(only)) {
    const message = "is from a preview that failed, so it may lack resources: see its diagnostics";
    return { stack: readPreview(only, file), problems: errorsOf(only).length > 0 ? [{ file, message }] : [] };
  }
  return documents.some(({ value }) => purposeOf(value) === "setting") ? { isSetting: true } : undefined;
}
