import { INPUT_LIMITS } from "../../core/values/decode";
import type { Step } from "../../core/values/path";
import { ALIAS_LIMITS, pastAliasLimit, pastLimit } from "./limits";
import type { SourceDocument } from "./source-document";
import { type Fields, isFields, textOf } from "./text";

interface Listed {
  readonly object: Fields;
  readonly at: readonly Step[];
}

/** Opens the Lists of one file, at any depth. */
export class ListFlattener {
  /** Only an alias makes one item appear twice. */
  private readonly seen = new Set<unknown>();
  private repeats = 0;

  /** The document's value, or its items. What is no map comes as an empty one. */
  *in(document: SourceDocument, value = document.value, at: Step[] = [], type: Fields = {}): Generator<Listed> {
    const object = isFields(value) ? { ...type, ...value } : {};
    const items = itemsOf(object);
    if (!items) return yield { object, at };
    if (at.length > INPUT_LIMITS.depth) throw pastLimit("depth", document.lineOf(at));
    for (const [index, item] of items.entries()) {
      const itemAt = [...at, "items", index];
      if (this.seen.has(item) && ++this.repeats > ALIAS_LIMITS.objects)
        throw pastAliasLimit("objects", document.lineOf(itemAt));
      this.seen.add(item);
      yield* this.in(document, item, itemAt, typeOfItems(object));
    }
  }
}

/** To kubectl, whatever has `items` is a list. But Pulumi can deploy a custom resource with a field of that name. */
function itemsOf({ kind, items }: Fields): readonly unknown[] | undefined {
  const isList = textOf(kind).endsWith("List");
  if (!Array.isArray(items)) return isList && items === null ? [] : undefined;
  const hasObjects = items.length > 0 && items.every((item) => isFields(item) && item.apiVersion && item.kind);
  return isList || hasObjects ? items : undefined;
}

/** The items of a typed list, such as a PodList, may leave their type out. */
function typeOfItems({ apiVersion, kind }: Fields): Fields {
  return kind === "List" ? {} : { apiVersion, kind: textOf(kind).replace(/List$/, "") };
}
