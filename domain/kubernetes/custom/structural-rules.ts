// What the API server demands of each level of a v1 CRD's schema, by the keyword that a demand is about.
import type { Fault } from "../../../core/rules";
import type { Step } from "../../../core/values/path";
import { isMap, type Value } from "../../../core/values/value";
import { oneOf } from "../../../core/wording";
import { misfitsOf } from "./conformance";
import { compilePattern } from "./patterns";
import { isAbsent, isSet, isUnset, listOf, own, type SchemaNode } from "./schema-node";

export type KeywordFault = Fault & { readonly steps?: readonly Step[] };
type KeywordRule = (value: Value, node: SchemaNode) => KeywordFault | undefined;

const TYPES = ["array", "boolean", "integer", "number", "object", "string"];
const INLINE = "write the schema out in place.";

export function forbidden(problem: string, fix = "remove it."): Fault {
  return { problem, error: "Forbidden", fix };
}

function invalid(problem: string, fix: string): Fault {
  return { problem, error: "Invalid value", fix };
}

function unsupported(fix: string): KeywordRule {
  return (value) => (isSet(value) ? forbidden("is not supported in a CRD.", fix) : undefined);
}

function choice(value: Value, values: readonly string[]): Fault | undefined {
  if (typeof value !== "string" || value === "" || values.includes(value)) return undefined;
  return { problem: "is not one of the supported values.", error: "Unsupported value", fix: `use ${oneOf(values)}.` };
}

function needsType(node: Value, type: string): Fault | undefined {
  const stated = own(node, "type");
  if (!isMap(node) || stated === type || !(isAbsent(stated) || typeof stated === "string")) return undefined;
  const fix = `set type to ${type}, or remove the keyword.`;
  return { problem: `needs the type ${type}.`, error: `must be ${type} if`, fix };
}

function listType(value: Value, node: SchemaNode): Fault | undefined {
  const general = choice(value, ["atomic", "set", "map"]) ?? needsType(node, "array");
  if (general || value === "atomic") return general;
  if (own(node.items, "nullable") === true)
    return forbidden("does not allow nullable items.", "remove items.nullable.");
  if (value === "map") {
    if (needsType(node.items, "object")) return invalid("is map, so its items must be objects.", "use set or atomic.");
    if (!isUnset(node["x-kubernetes-list-map-keys"])) return undefined;
    return { problem: "is map, with no keys.", error: "Required value", fix: "set x-kubernetes-list-map-keys." };
  }
  const mapType = own(node.items, "x-kubernetes-map-type") ?? own(node.items, "x_kubernetes_map_type");
  if (own(node.items, "type") !== "object" || !(isAbsent(mapType) || mapType === "granular")) return undefined;
  return invalid(
    "is the list type set, but its objects are not atomic.",
    "use map, or set items.x-kubernetes-map-type to atomic.",
  );
}

function listMapKeys(keys: Value, node: SchemaNode): KeywordFault | undefined {
  const type = node["x-kubernetes-list-type"];
  if (isUnset(keys) || typeof type === "symbol") return undefined;
  if (type !== "map")
    return { problem: "needs the list type map.", error: "must be map if", fix: "set x-kubernetes-list-type to map." };
  const properties = own(node.items, "properties");
  const required = own(node.items, "required");
  if (!isMap(properties)) return undefined;
  for (const [index, key] of listOf(keys).entries()) {
    if (typeof key !== "string") continue;
    if (listOf(keys).indexOf(key) < index) return { ...invalid("is listed twice.", "remove one."), steps: [index] };
    const property = own(properties, key);
    const isOptional = ![required, ...listOf(required)].some((name) => name === key || typeof name === "symbol");
    if (property === undefined || own(property, "type") === "object" || own(property, "type") === "array") {
      return { ...invalid("is not a scalar property of the items.", "name one that is."), steps: [index] };
    }
    if (isMap(property) && isOptional && isAbsent(property.default)) {
      return {
        problem: "names an optional property.",
        error: "Required value",
        fix: "make it required, or give it a default.",
        steps: [index],
      };
    }
  }
  return undefined;
}

function embeddedResource(value: Value, node: SchemaNode): Fault | undefined {
  if (value !== true) return undefined;
  if (!isUnset(node.properties) || !isUnset(node["x-kubernetes-preserve-unknown-fields"]))
    return needsType(node, "object");
  return {
    problem: "has no properties.",
    error: "Required value",
    fix: "set x-kubernetes-preserve-unknown-fields to true.",
  };
}

function preserveUnknownFields(value: Value, node: SchemaNode): Fault | undefined {
  if (value === false) return invalid("is false, but may only be true.", "remove it.");
  if (value !== true || node["x-kubernetes-int-or-string"] !== true) return undefined;
  return invalid("is set beside x-kubernetes-int-or-string.", "remove one of the two.");
}

function defaultValue(value: Value, node: SchemaNode): KeywordFault | undefined {
  const [misfit] = misfitsOf(node, value);
  return misfit?.stray ? { ...misfit, error: "must not have unknown fields" } : misfit;
}

/** Each is called only when its keyword is present and known. */
export const KEYWORD_RULES: ReadonlyMap<string, KeywordRule> = new Map(
  Object.entries<KeywordRule>({
    $ref: unsupported(INLINE),
    $schema: unsupported("remove it."),
    additionalItems: unsupported("remove it."),
    definitions: unsupported(INLINE),
    dependencies: unsupported("use x-kubernetes-validations."),
    id: unsupported("remove it."),
    patternProperties: unsupported("use additionalProperties."),
    uniqueItems: unsupported("set x-kubernetes-list-type to set instead."),
    type: (value) => choice(value, TYPES),
    additionalProperties: (value, node) =>
      value !== true && isSet(node.properties)
        ? forbidden("is set beside properties.", "remove one of the two.")
        : undefined,
    pattern: (value) =>
      typeof value === "string" && !compilePattern(value)
        ? invalid(
            "is not a valid RE2 regular expression.",
            "write it in Go's syntax, which has no lookaround or backreference.",
          )
        : undefined,
    default: defaultValue,
    "x-kubernetes-embedded-resource": embeddedResource,
    "x-kubernetes-list-map-keys": listMapKeys,
    "x-kubernetes-list-type": listType,
    "x-kubernetes-map-type": (value, node) => choice(value, ["atomic", "granular"]) ?? needsType(node, "object"),
    "x-kubernetes-preserve-unknown-fields": preserveUnknownFields,
  }),
);
