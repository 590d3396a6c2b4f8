// Adds waivers to the text of a stack's config file. Whether Pulumi reads the result rightly is for the caller to check.
import type { Node, ScalarTag, SchemaOptions, YAMLMap, YAMLSeq } from "yaml";
import { yaml } from "../../core/libraries";
import { escapeCharacter } from "../../core/printable";
import { structured } from "../../core/session/setting-fault";
import { WAIVERS_KEY } from "../../core/session/settings";
import { parseJson } from "../readers/documents";
import { type Fields, isFields } from "../readers/text";
import { Refusal } from "../refusal";

/** Pulumi's parser takes these for line breaks, or refuses them, where this library would write them as they are. */
const NEEDS_ESCAPE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;
const ESCAPED_TEXT: ScalarTag = {
  tag: "tag:yaml.org,2002:str",
  default: true,
  identify: (value) => typeof value === "string" && value.search(NEEDS_ESCAPE) >= 0,
  resolve: (text) => text,
  stringify: ({ value }) => JSON.stringify(value).replace(NEEDS_ESCAPE, escapeCharacter),
};

/** Read as text, a number keeps its spelling when it is written back. */
const AS_TEXT: SchemaOptions = { schema: "failsafe", customTags: (tags) => [ESCAPED_TEXT, ...tags, "null"] };

/** The key under which Pulumi holds the waivers, in the user's own letter case. */
export function waiversKeyIn(config: Fields): string {
  return Object.keys(config).findLast((key) => key.toLowerCase() === WAIVERS_KEY) ?? WAIVERS_KEY;
}

/** The stack's waivers as they are written, wherever they come from. */
export function waiversIn(config: Fields): Fields[] {
  const list = [structured(config[waiversKeyIn(config)]) || []].flat();
  if (!list.every(isFields)) throw new Refusal(`${WAIVERS_KEY} is no plain list, so nothing can be added to it`);
  return list;
}

/** A list in the file would hide one that comes from elsewhere, so it starts as a copy of that one. */
function copyOfWaivers(config: Fields): Fields[] {
  const list = waiversIn(config);
  if (JSON.stringify(list).includes('"[secret]"'))
    throw new Refusal(`takes its ${WAIVERS_KEY} from elsewhere, with a secret that cannot be copied`);
  return list;
}

export function appendToJson(text: string, config: Fields, waivers: readonly object[]): string {
  const file = parseJson(text.trim() || "{}") as { config?: Fields };
  const key = waiversKeyIn(config);
  const written = file.config?.[key];
  const hasOwn = waiversIn(config).length > 0 && typeof written === "object" && written !== null;
  const list = { [key]: [...(hasOwn ? [written].flat() : copyOfWaivers(config)), ...waivers] };
  return `${JSON.stringify({ ...file, config: { ...file.config, ...list } }, undefined, 4)}\n`;
}

/** @param config As Pulumi reads it. */
export function appendToYaml(text: string, config: Fields, waivers: readonly object[]): string {
  const { isAlias, isMap, parseDocument } = yaml();
  const document = parseDocument<Node>(text, { ...AS_TEXT, uniqueKeys: false });
  if (document.errors.length > 0) throw new Refusal("is in a form of YAML that the command cannot edit");
  if (!isMap(document.contents)) document.contents = inPlaceOf(document.contents, {});

  const written = document.get("config", true) as Node | undefined;
  const settings = (isMap(written) ? written : inPlaceOf(written, {})) as YAMLMap;
  if (isAlias(written)) settings.set("<<", Object.assign(written, { comment: undefined }));
  document.set("config", settings);

  const key = waiversKeyIn(config);
  const list = listFor(settings.get(key, true) as Node | undefined, config);
  list.items = [...list.items, ...(inPlaceOf(undefined, waivers) as YAMLSeq).items];
  settings.set(key, list);
  for (const collection of [document.contents as YAMLMap, settings, list]) collection.flow = false;
  return document.toString({ lineWidth: 0 });
}

/** The file's own list, or else one of the waivers that the stack has. */
function listFor(written: Node | undefined, config: Fields): YAMLSeq {
  const { isMap, isSeq, YAMLSeq } = yaml();
  if (isSeq(written)) return written;
  const isOneWaiver = isMap(written) && waiversIn(config).length === 1;
  if (isOneWaiver) return Object.assign(new YAMLSeq(), { items: [written] });
  return inPlaceOf(written, copyOfWaivers(config)) as YAMLSeq;
}

/** A node for the value, with the comments and the anchor of the one that it replaces. */
function inPlaceOf(old: Node | null | undefined, value: object): Node {
  const { isAlias, parseDocument, stringify } = yaml();
  // Pulumi reads much of YAML 1.1, in which a bare date or "no" is not text.
  const text = stringify(value, { customTags: AS_TEXT.customTags, compat: "yaml-1.1", lineWidth: 0 });
  const commentBefore = [old?.commentBefore, old?.comment].filter(Boolean).join("\n") || undefined;
  return Object.assign(parseDocument(text, AS_TEXT).contents as Node, {
    commentBefore,
    anchor: isAlias(old) ? undefined : old?.anchor,
  });
}
