import type { Value } from "../../../core/values/value";
import { parseQuantity } from "../syntax/quantity";

interface ScalarType {
  /** Completes "must be …". */
  readonly name: string;
  /** Whether the JSON type is right. */
  readonly takes: (value: Value) => boolean;
  /** A further demand on a value of the right JSON type. */
  readonly form?: { readonly accepts: (value: Value) => boolean; readonly error: string; readonly fix: string };
}

const TIMESTAMP = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T\d\d?:\d\d:\d\d([.,]\d+)?(?:Z|[+-]\d\d:\d\d)$/;

const isString = (value: Value): value is string => typeof value === "string";
const isNumber = (value: Value): value is number => typeof value === "number";
const isStringOrNumber = (value: Value): boolean => isString(value) || isNumber(value);

/** As Go reads it: padded, in the standard alphabet, with line breaks skipped. */
export function isBase64(text: string): boolean {
  const joined = text.replace(/[\r\n]/g, "");
  return joined.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(joined.replace(/==?$/, ""));
}

export function isTimestamp(text: string): boolean {
  return TIMESTAMP.test(text);
}

function integer(bits: number): ScalarType {
  const limit = 2 ** (bits - 1);
  return {
    name: `a ${bits}-bit integer`,
    takes: isNumber,
    form: {
      accepts: (value) => !isNumber(value) || (Number.isInteger(value) && value >= -limit && value < limit),
      error: "cannot unmarshal number",
      fix: `use a whole number that fits in ${bits} bits.`,
    },
  };
}

function text(name: string, accepts: (text: string) => boolean, error: string, fix: string): ScalarType {
  return { name, takes: isString, form: { accepts: (value) => accepts(String(value)), error, fix } };
}

/** By the names that the schema table gives them. */
export const SCALARS: ReadonlyMap<string, ScalarType> = new Map(
  Object.entries({
    string: { name: "a string", takes: isString },
    boolean: { name: "a boolean", takes: (value: Value) => typeof value === "boolean" },
    number: { name: "a number", takes: isNumber },
    int32: integer(32),
    int64: integer(64),
    "int-or-string": { ...integer(32), name: "a 32-bit integer or a string", takes: isStringOrNumber },
    quantity: {
      name: "a quantity",
      takes: isStringOrNumber,
      form: {
        accepts: (value: Value) => parseQuantity(value) !== undefined,
        error: "quantities must match the regular expression",
        fix: "write a number with at most one of the suffixes m, k, M, G, T, Ki, Mi, Gi or Ti, and no B or space.",
      },
    },
    base64: text(
      "base64",
      isBase64,
      "illegal base64 data",
      "encode it as padded base64. Plain text goes in a Secret's stringData, or a ConfigMap's data.",
    ),
    time: text("an RFC 3339 time", isTimestamp, "parsing time", "write it like 2026-01-31T12:00:00Z."),
    "micro-time": text(
      "an RFC 3339 time with microseconds",
      (value) => TIMESTAMP.exec(value)?.[1]?.length === ".000000".length,
      "parsing time",
      "write it like 2026-01-31T12:00:00.000000Z.",
    ),
  }),
);
