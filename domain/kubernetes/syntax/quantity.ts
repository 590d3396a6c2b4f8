// Kubernetes quantities, as k8s.io/apimachinery (pkg/api/resource) reads them.
import type { Value } from "../../../core/values/value";

/** Exactly `digits` times ten to the power of `exponent`. `digits` carries the sign. */
export interface Quantity {
  readonly digits: bigint;
  readonly exponent: number;
}

const FORM = /^([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d+))?$/;
const DECIMAL_SUFFIXES = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const BINARY_SUFFIXES = ["", "K", "M", "G", "T", "P", "E"];
const NANO = -9;
const LARGEST_BINARY: Quantity = { digits: 2n ** 63n - 1n, exponent: 0 };

/** Undefined unless the value is a known string or number that the API server reads as a quantity. */
export function parseQuantity(value: Value): Quantity | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const text = String(value).trim();
  // The server trims the raw JSON text, in which a tab or a newline is still an escape.
  const match = text === "" || /[\t\n\v\f\r]/.test(String(value)) ? null : FORM.exec(text);
  if (!match) return undefined;
  const [, sign, whole = "", fraction = "", binary = "", decimal = "", written] = match;
  const scale = written === undefined ? NANO + 3 * DECIMAL_SUFFIXES.indexOf(decimal) : Number(written);
  if (Math.abs(scale) >= 2 ** 63) return undefined;
  // A suffix alone reads as zero, except where it sends the server to its slower and stricter parser.
  if (whole + fraction === "" && (scale < NANO || binary === "P" || binary === "E")) return undefined;

  const digits = BigInt(whole + fraction) * 1024n ** BigInt(BINARY_SUFFIXES.indexOf(binary));
  const rounded = roundUp({ digits, exponent: scale - fraction.length }, NANO);
  const size = binary && compareQuantities(rounded, LARGEST_BINARY) > 0 ? LARGEST_BINARY : rounded;
  return sign === "-" ? { digits: -size.digits, exponent: size.exponent } : size;
}

/** Negative when `a` is less than `b`, zero when they are equal, and positive otherwise. */
export function compareQuantities(a: Quantity, b: Quantity): number {
  const sign = signOf(a.digits);
  if (sign !== signOf(b.digits) || sign === 0) return sign - signOf(b.digits);
  // Sizes first, so that a huge exponent is never multiplied out.
  if (magnitude(a) !== magnitude(b)) return sign * Math.sign(magnitude(a) - magnitude(b));
  const lowest = Math.min(a.exponent, b.exponent);
  return signOf(a.digits * 10n ** BigInt(a.exponent - lowest) - b.digits * 10n ** BigInt(b.exponent - lowest));
}

export function isWholeQuantity({ digits, exponent }: Quantity): boolean {
  return exponent >= 0 || digits % 10n ** BigInt(-exponent) === 0n;
}

/** `unit` is not zero. */
export function isMultipleOf(size: Quantity, unit: Quantity): boolean {
  if (size.digits === 0n) return true;
  if (magnitude(size) < magnitude(unit)) return false;
  // A number has fewer than four factors of 2 or 5 for each digit, so further powers of ten change nothing.
  const shift = Math.min(size.exponent - unit.exponent, 4 * String(unit.digits).length);
  return (size.digits * 10n ** BigInt(Math.max(shift, 0))) % (unit.digits * 10n ** BigInt(Math.max(-shift, 0))) === 0n;
}

/** Rounds away from zero, to a multiple of ten to the power of `exponent`. */
export function roundUp(size: Quantity, exponent: number): Quantity {
  if (size.digits === 0n) return { digits: 0n, exponent: 0 };
  if (size.exponent >= exponent) return size;
  const sign = BigInt(signOf(size.digits));
  if (magnitude(size) <= exponent) return { digits: sign, exponent };
  const divisor = 10n ** BigInt(exponent - size.exponent);
  return { digits: (size.digits + sign * (divisor - 1n)) / divisor, exponent };
}

function magnitude({ digits, exponent }: Quantity): number {
  return String(digits < 0n ? -digits : digits).length + exponent;
}

function signOf(value: bigint): number {
  return Number(value > 0n) - Number(value < 0n);
}
