// The keywords of a CRD's schema that judge one value by itself.
import type { Fault } from "../../../core/rules";
import { isList, isMap, type Value } from "../../../core/values/value";
import { oneOf } from "../../../core/wording";
import { describeJsonType } from "../schema/json-type";
import { isBase64, isTimestamp } from "../schema/scalars";
import { compilePattern } from "./patterns";
import { isUnset, listOf, type SchemaNode } from "./schema-node";

const TYPES = new Map<Value, { name: string; takes: (value: Value) => boolean }>([
  ["string", { name: "a string", takes: (value) => typeof value === "string" }],
  ["integer", { name: "an integer", takes: Number.isInteger }],
  ["number", { name: "a number", takes: (value) => typeof value === "number" }],
  ["boolean", { name: "a boolean", takes: (value) => typeof value === "boolean" }],
  ["array", { name: "a list", takes: isList }],
  ["object", { name: "an object", takes: isMap }],
]);
const INT_OR_STRING = {
  name: "an integer or a string",
  takes: (value: Value) => typeof value === "string" || Number.isInteger(value),
};

/** Each lets through all that the server's own check does, and a little more. */
const FORMATS = new Map<Value, { example: string; accepts: (text: string) => boolean }>([
  ["byte", { example: "aGVsbG8=", accepts: isBase64 }],
  ["cidr", { example: "10.0.0.0/16", accepts: (text) => /^[\da-f.:]+\/\d+$/i.test(text) }],
  ["date", { example: "2026-01-31", accepts: (text) => /^\d{4}-\d\d-\d\d$/.test(text) }],
  ["date-time", { example: "2026-01-31T12:00:00Z", accepts: (text) => isTimestamp(text.toUpperCase()) }],
  ["email", { example: "team@example.com", accepts: (text) => text.includes("@") }],
  ["ipv4", { example: "10.9.8.7", accepts: (text) => /^(?:[\da-f:]*:)?\d+(?:\.\d+){3}$/i.test(text) }],
  ["ipv6", { example: "2001:db8::1", accepts: (text) => text.includes(":") && /^[\da-f.:]+$/i.test(text) }],
  ["uri", { example: "https://example.com/path", accepts: (text) => /^(?:[/*]|[a-z][a-z\d+.-]*:)/i.test(text) }],
  [
    "uuid",
    {
      example: "123e4567-e89b-12d3-a456-426614174000",
      accepts: (text) => /^[\da-f]{32}$/i.test(text.replaceAll("-", "")),
    },
  ],
]);

/** The first keyword that a known value breaks. Where more of the value may come from elsewhere, it is never too small. */
export function keywordFault(node: SchemaNode, value: Value, isPartial: boolean): Fault | undefined {
  const fault = typeFault(node, value) ?? enumFault(node, value);
  if (fault) return fault;
  if (typeof value === "number") return numberFault(node, value);
  if (typeof value === "string") {
    return sizeFault([...value].length, node.minLength, node.maxLength, "characters") ?? textFault(node, value);
  }
  if (isList(value)) return sizeFault(value.length, isPartial ? 0 : node.minItems, node.maxItems, "items");
  if (!isMap(value) || Object.values(value).some((item) => typeof item === "symbol")) return undefined;
  return sizeFault(Object.keys(value).length, isPartial ? 0 : node.minProperties, node.maxProperties, "properties");
}

function typeFault(node: SchemaNode, value: Value): Fault | undefined {
  const intOrString = node["x-kubernetes-int-or-string"];
  const type = intOrString === true ? INT_OR_STRING : isUnset(intOrString) ? TYPES.get(node.type) : undefined;
  if (!type || type.takes(value)) return undefined;
  const found = typeof value === "number" && !Number.isInteger(value) ? "a fraction" : describeJsonType(value);
  return { problem: `is ${found}, but must be ${type.name}.`, error: "must be of type", fix: `give ${type.name}.` };
}

function enumFault(node: SchemaNode, value: Value): Fault | undefined {
  const allowed = listOf(node.enum);
  const isOpen = allowed.length === 0 || typeof value === "object" || allowed.some((item) => typeof item === "symbol");
  if (isOpen || allowed.includes(value)) return undefined;
  const words = allowed.filter(
    (item): item is string => typeof item === "string" && /^[A-Za-z][A-Za-z_-]*$/.test(item),
  );
  const choice = words.length === allowed.length ? oneOf(words) : "one of the values in the schema's enum";
  return { problem: "is not one of the supported values.", error: "Unsupported value", fix: `use ${choice}.` };
}

function numberFault(node: SchemaNode, value: number): Fault | undefined {
  const { minimum, maximum, multipleOf } = node;
  if (typeof minimum === "number" && (value < minimum || (value === minimum && node.exclusiveMinimum === true))) {
    return { problem: "is too small.", error: "should be greater than", fix: "keep to the schema's minimum." };
  }
  if (typeof maximum === "number" && (value > maximum || (value === maximum && node.exclusiveMaximum === true))) {
    return { problem: "is too large.", error: "should be less than", fix: "keep to the schema's maximum." };
  }
  // With fractions the server allows for rounding.
  if (Number.isInteger(value) && Number.isInteger(multipleOf) && value % Number(multipleOf)) {
    return {
      problem: "is not an allowed multiple.",
      error: "should be a multiple of",
      fix: "keep to the schema's multipleOf.",
    };
  }
  return undefined;
}

function sizeFault(size: number, min: Value, max: Value, unit: string): Fault | undefined {
  const isShort = typeof min === "number" && size < min;
  if (!isShort && !(typeof max === "number" && size > max)) return undefined;
  return isShort
    ? { problem: `has too few ${unit}.`, error: "Invalid value", fix: "keep to the schema's minimum size." }
    : {
        problem: `has too many ${unit}.`,
        error: unit === "characters" ? "Too long" : "Too many",
        fix: "keep to the schema's maximum size.",
      };
}

function textFault({ pattern, format }: SchemaNode, text: string): Fault | undefined {
  if (typeof pattern === "string" && compilePattern(pattern)?.(text) === false) {
    return {
      problem: "does not match its pattern.",
      error: "should match",
      fix: "write it as the schema's pattern demands.",
    };
  }
  const form = FORMATS.get(format);
  if (!form || form.accepts(text)) return undefined;
  return {
    problem: `is not in the format ${String(format)}.`,
    error: "must be of type",
    fix: `write it like ${form.example}.`,
  };
}
