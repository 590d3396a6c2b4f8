import { crd, crdVersion, crdWithSpec } from "../../support/definitions";
import type { RuleExamples } from "../../support/examples";
import { patch } from "../../support/kubernetes";
import { unknown } from "../../support/stack-spec";
import { variations, whole } from "../../support/variations";

const ROOT = "spec.versions[0].schema.openAPIV3Schema";
const { blocks, accepts } = variations(crdWithSpec, `${ROOT}.properties.spec`);
const versioned = (fields: object) => crd({ versions: [crdVersion({ ...fields })] });
const atRoot = variations(
  (root: object) =>
    versioned({ schema: { openAPIV3Schema: { type: "object", ...root } }, subresources: { status: {} } }),
  ROOT,
);
const text = { type: "string" };
const named = { type: "object", properties: { name: text } };
const LIST_TYPE = "x-kubernetes-list-type";
const KEYS = "x-kubernetes-list-map-keys";
const PRESERVE = "x-kubernetes-preserve-unknown-fields";
const EMBEDDED = "x-kubernetes-embedded-resource";
const list = (listType: unknown, items: object, keys?: unknown) => ({
  type: "array",
  items,
  [LIST_TYPE]: listType,
  [KEYS]: keys,
});

export default {
  fails: [
    whole.blocks("a version with no schema", versioned({ schema: undefined }), { [ROOT]: "needs its own schema" }),
    blocks("a field with no type", { description: "Settings" }, { type: "is not set" }),
    blocks("a type that OpenAPI lacks", { type: "int" }, { type: "supported values" }),
    blocks("an array with no items", { type: "array" }, { items: "an array needs it" }),
    blocks("a fault among the items", { type: "array", items: {} }, { "items.type": "is not set" }),
    blocks(
      "a fault among a map's values",
      { type: "object", additionalProperties: { title: "a" } },
      { "additionalProperties.type": "is not set" },
    ),
    blocks("a reference", { $ref: "#/definitions/a" }, { $ref: "write the schema out" }),
    blocks(
      "unique items",
      { type: "array", items: text, uniqueItems: true },
      { uniqueItems: "x-kubernetes-list-type" },
    ),
    blocks("a closed object", { ...named, additionalProperties: false }, { additionalProperties: "beside properties" }),
    blocks("a lookahead", { ...text, pattern: "^(?!kube-)" }, { pattern: "RE2" }),
    blocks("a backreference", { ...text, pattern: "(a)\\1" }, { pattern: "RE2" }),
    blocks("a repeat above 1000", { ...text, pattern: "a{1,1001}" }, { pattern: "RE2" }),
    blocks("nested repeats above 1000", { ...text, pattern: "([a-z]{1,63}-){1,20}" }, { pattern: "RE2" }),
    blocks("an open bracket", { ...text, pattern: "[a-z" }, { pattern: "RE2" }),
    blocks("a default of the wrong type", { type: "integer", default: "1" }, { default: "must be an integer" }),
    blocks(
      "a default with a stray field",
      { ...named, default: { size: 1 } },
      { "default.size": "not a declared field" },
    ),
    blocks(
      "preservation set to false",
      { type: "object", x_kubernetes_preserve_unknown_fields: false },
      { x_kubernetes_preserve_unknown_fields: "may only be true" },
    ),
    blocks(
      "preservation of an int-or-string",
      { [PRESERVE]: true, "x-kubernetes-int-or-string": true },
      { [PRESERVE]: "beside" },
    ),
    blocks(
      "an embedded resource with no fields",
      { type: "object", [EMBEDDED]: true },
      { [EMBEDDED]: "has no properties" },
    ),
    blocks(
      "an embedded resource that is no object",
      { [PRESERVE]: true, [EMBEDDED]: true },
      { [EMBEDDED]: "needs the type object" },
    ),
    blocks(
      "a map type on a string",
      { ...text, "x-kubernetes-map-type": "atomic" },
      { "x-kubernetes-map-type": "needs the type object" },
    ),
    blocks("an unknown list type", list("bag", text), { [LIST_TYPE]: "atomic, set or map" }),
    blocks("a list type on a string", { ...text, [LIST_TYPE]: "set" }, { [LIST_TYPE]: "needs the type array" }),
    blocks("a set of granular objects", list("set", named), { [LIST_TYPE]: "not atomic" }),
    blocks("a set of nullable items", list("set", { ...text, nullable: true }), { [LIST_TYPE]: "nullable" }),
    blocks("a map of strings", list("map", text, ["name"]), { [LIST_TYPE]: "must be objects" }),
    blocks("a map with no keys", list("map", named), { [LIST_TYPE]: "no keys" }),
    blocks("keys with no list type", list(undefined, named, ["name"]), { [KEYS]: "needs the list type map" }),
    blocks("a key that is no property", list("map", named, ["id"]), { [`${KEYS}[0]`]: "not a scalar property" }),
    blocks("an optional key", list("map", named, ["name"]), { [`${KEYS}[0]`]: "optional property" }),
    blocks(
      "types in branches",
      { ...text, oneOf: [text], not: { description: "a" } },
      { "oneOf[0].type": "not allowed inside", "not.description": "not allowed inside" },
    ),
    atRoot.blocks("a root that is no object", text, { type: "is not object" }),
    atRoot.blocks("a nullable root", { nullable: true }, { nullable: "at the root" }),
    atRoot.blocks(
      "branches at a root with a status",
      { anyOf: [{ required: ["spec"] }] },
      { anyOf: "status subresource" },
    ),
    atRoot.blocks(
      "a kind that is no string",
      { properties: { kind: { type: "integer" } } },
      { "properties.kind.type": "is not string" },
    ),
    atRoot.blocks(
      "a schema for the namespace",
      { properties: { metadata: { type: "object", properties: { namespace: text } } } },
      { "properties.metadata": "about metadata" },
    ),
    atRoot.blocks(
      "a description of the metadata",
      { properties: { metadata: { type: "object", description: "a" } } },
      { "properties.metadata": "about metadata" },
    ),
    blocks("one list key twice", list("map", { ...named, required: ["name"] }, ["name", "name"]), {
      [`${KEYS}[1]`]: "listed twice",
    }),
  ],
  passes: [
    accepts("a version with a schema", named),
    whole.accepts("an unknown schema", versioned({ schema: unknown })),
    whole.accepts("a Patch", patch(crdWithSpec({}))),
    whole.accepts(
      "branches at a root with no status",
      versioned({ schema: { openAPIV3Schema: { ...named, anyOf: [{ required: ["name"] }] } } }),
    ),
    accepts("an int-or-string", { x_kubernetes_int_or_string: true, anyOf: [{ type: "integer" }, text] }),
    accepts("any value", { [PRESERVE]: true }),
    accepts("properties named like keywords", {
      type: "object",
      properties: { type: text, id: text, $ref: text, items: text },
    }),
    accepts("an open object", { ...named, additionalProperties: true }),
    accepts("a pattern in RE2's own syntax", { ...text, pattern: "(?i)^(?P<word>\\pL{1,1000})\\z" }),
    accepts("a default that fits", {
      type: "object",
      required: ["name"],
      default: { name: "a" },
      properties: { name: { ...text, default: "b" } },
    }),
    accepts("a map with a required key", list("map", { ...named, required: ["name"] }, ["name"])),
    accepts(
      "a map with a defaulted key",
      list("map", { type: "object", properties: { name: { ...text, default: "a" } } }, ["name"]),
    ),
    accepts("a set of atomic objects", list("set", { ...named, x_kubernetes_map_type: "atomic" })),
    accepts("an embedded resource", { type: "object", [EMBEDDED]: true, [PRESERVE]: true }),
    atRoot.accepts("a schema for the name", { properties: { metadata: named } }),
  ],
} satisfies RuleExamples;
