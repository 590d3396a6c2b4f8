import { INPUT_LIMITS } from "../../core/values/decode";
import { Refusal } from "../refusal";

const MEGABYTE = 1024 * 1024;

export const SIZE_LIMITS = { any: 256 * MEGABYTE, yaml: 32 * MEGABYTE } as const;

/** What the aliases of one file may add to it, were they written out. */
export const ALIAS_LIMITS = { objects: 10_000, values: INPUT_LIMITS.values, characters: SIZE_LIMITS.yaml } as const;

export function tooLarge(kind: keyof typeof SIZE_LIMITS): Refusal {
  const what = kind === "yaml" ? "YAML (anything but valid JSON)" : "one input";
  return new Refusal(`is larger than the limit of ${SIZE_LIMITS[kind] / MEGABYTE} MB for ${what}`);
}

export function pastLimit(limit: keyof typeof INPUT_LIMITS, line?: number): Refusal {
  const amount = INPUT_LIMITS[limit].toLocaleString("en-US");
  const fault =
    limit === "depth"
      ? `nests deeper than the limit of ${amount} levels`
      : `has an object with more than the limit of ${amount} values`;
  return new Refusal(fault, { line });
}

export function pastAliasLimit(limit: keyof typeof ALIAS_LIMITS, line?: number): Refusal {
  const most = ALIAS_LIMITS[limit];
  const amount = limit === "characters" ? `${most / MEGABYTE} MB` : `${most.toLocaleString("en-US")} ${limit}`;
  return new Refusal(`has aliases that expand past the limit of ${amount} for one file`, { line });
}
