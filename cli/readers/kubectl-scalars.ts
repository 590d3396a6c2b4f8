// How kubectl's YAML library reads an unquoted scalar: YAML 1.1 without dates and base 60, and with Go's number syntax.

/** A type that an unquoted scalar may have, besides text. */
export interface ScalarType {
  /** The characters that it can start with. Most text is thus never tested. */
  readonly initials: string;
  /** Undefined for text of another type. */
  read(text: string): unknown;
}

function words(value: unknown, ...spellings: string[]): ScalarType {
  const initials = spellings.map((word) => word.charAt(0)).join("");
  return { initials, read: (text) => (spellings.includes(text) ? value : undefined) };
}

const DECIMAL = /^[1-9]\d{0,14}$/;
const INTEGER = /^[-+]?(?:0x[\da-f]+|0o?[0-7]+|0b[01]+)$/i;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i;
/** Go allows an underscore anywhere after a sign or a digit, but after a point only between digits. */
const STRAY_UNDERSCORE = /^\.(?:.*\D)?_|^\..*_(?!\d)/;

function number(text: string): number | undefined {
  if (DECIMAL.test(text)) return Number(text);
  if (STRAY_UNDERSCORE.test(text)) return undefined;
  const digits = text.replaceAll("_", "");
  if (INTEGER.test(digits)) {
    const size = Number(digits.replace(/^[-+]?0(?=\d)/, "0o").replace(/^[-+]/, ""));
    if (size <= 2 ** 64) return digits.startsWith("-") ? -size : size;
  }
  return FLOAT.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : undefined;
}

export const NULL_SCALAR = words(null, "~", "null", "Null", "NULL");

export const KUBECTL_SCALARS: readonly ScalarType[] = [
  NULL_SCALAR,
  { initials: "0123456789+-.", read: number },
  words(true, "true", "True", "TRUE"),
  words(false, "false", "False", "FALSE"),
  words(true, "y", "Y", "yes", "Yes", "YES", "on", "On", "ON"),
  words(false, "n", "N", "no", "No", "NO", "off", "Off", "OFF"),
];
