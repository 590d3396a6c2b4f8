import type { Fault } from "../rules";
import { quote } from "../values/path";
import { allOf } from "../wording";

interface KnownKeys<Key extends string> {
  readonly values: Partial<Record<Key, unknown>>;
  readonly strays: string[];
}

/** Sorts a map's entries into the keys that are expected, in any letter case, and the rest. */
export function pickKeys<Key extends string>(map: object, keys: readonly Key[]): KnownKeys<Key> {
  const values: KnownKeys<Key>["values"] = {};
  const strays: string[] = [];
  for (const [typed, value] of Object.entries(map)) {
    const key = keys.find((known) => known.toLowerCase() === typed.trim().toLowerCase());
    if (key) values[key] = value;
    else strays.push(typed);
  }
  return { values, strays };
}

export function strayKeyFault(where: string, stray: string, keys: readonly string[], example: string): Fault {
  return {
    problem: `${where} has the key ${quote(stray)}, but the pack knows only ${allOf(keys)}.`,
    consequence: "It has no effect.",
    fix: `correct the key or remove it. For example: ${example}.`,
  };
}

/** Stack config holds a list or a map as JSON text. Any other text comes back as it is. */
export function structured(text: unknown): unknown {
  if (typeof text !== "string" || !/^\s*[[{]/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A boolean as people type one. Undefined for anything else. */
export function readFlag(value: unknown): boolean | undefined {
  const typed = typeof value === "object" ? "" : String(value).trim();
  if (/^(?:true|yes|y|on|1)$/i.test(typed)) return true;
  return /^(?:false|no|n|off|0)$/i.test(typed) ? false : undefined;
}
