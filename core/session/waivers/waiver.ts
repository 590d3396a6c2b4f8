import type { Fault, Rule } from "../../rules";
import { quote } from "../../values/path";
import { isMap, type Value } from "../../values/value";
import { pickKeys, readFlag } from "../setting-fault";

/** One resource and no other: its URN without the stack and the project. */
export interface ExactResource {
  /** The types of its parents and its own, joined by `$`. */
  readonly types: string;
  readonly name: string;
}

export interface Waiver {
  readonly rule: string;
  /** The one check that it covers. Undefined for all of the rule's. */
  readonly check?: string;
  /** Text is a pattern for the resource's name, its `type::name` or its URN. */
  readonly resource: string | ExactResource;
  /** Whether it leaves out the findings that the rule is certain of. */
  readonly uncertainOnly: boolean;
  readonly reason: string;
  /** The last day on which it applies, in UTC, as YYYY-MM-DD. */
  readonly expires?: string;
  /** Where it is written, such as `preflight:waivers[2]`. */
  readonly key: string;
}

const KEYS = ["rule", "check", "resource", "resources", "uncertainOnly", "reason", "expires"] as const;

/**
 * Reads a list of waivers. One that is not understood in full waives nothing, since a misspelt `expires`
 * would otherwise make it permanent.
 * @param rule Given for policy config, where the list belongs to one rule.
 */
export function readWaivers(list: unknown, key: string, rule?: string): { waivers: Waiver[]; faults: Fault[] } {
  const waivers: Waiver[] = [];
  const faults: Fault[] = [];
  const example = {
    ...(rule === undefined && { rule: "eks-access-entry-duplicate" }),
    resource: "legacy-*",
    reason: "Replaced in March",
    expires: "2027-03-31",
  };
  for (const [index, entry] of [list === "" ? [] : (list ?? [])].flat().entries()) {
    const place = Array.isArray(list) ? `${key}[${index}]` : key;
    const read = readWaiver(entry as Value, place, rule);
    if (typeof read !== "string") for (const waiver of read) waivers.push(waiver);
    else {
      faults.push({
        problem: `${place} ${read}.`,
        consequence: "It waives nothing.",
        fix: `write a list of waivers like [${JSON.stringify(example)}].`,
      });
    }
  }
  return { waivers, faults };
}

/** A waiver for each resource that the entry names, or what is wrong with it. */
function readWaiver(entry: Value, key: string, ownRule?: string): Waiver[] | string {
  if (!isMap(entry)) return "is not a map of settings";
  const { values, strays } = pickKeys(entry, KEYS);
  if (strays[0] !== undefined) return `has the unknown key ${quote(strays[0])}`;
  const rule = text(values.rule).toLowerCase() || ownRule;
  const check = text(values.check).toLowerCase();
  const pattern = text(values.resource);
  const exact = readExactResources((values.resources ?? {}) as Value);
  const uncertainOnly = readFlag(values.uncertainOnly ?? false);
  const reason = text(values.reason).replace(/\s+/g, " ");
  const expires = readDay(text(values.expires));
  if (!rule) return "names no rule";
  if (ownRule !== undefined && rule !== ownRule) return `names the rule ${quote(rule)}, but belongs to ${ownRule}`;
  if (!check && "check" in values) return "has a `check` that is not the id of one check";
  if (!exact) return "has a `resources` that is no map from types to lists of names";
  if (!pattern && exact.length === 0) return 'has no resource pattern (use "*" for every resource)';
  if (uncertainOnly === undefined) return "has an `uncertainOnly` that is neither true nor false";
  if (!reason) return "has no reason";
  if (!expires && (values.expires ?? "") !== "") return "has an `expires` that is no date of the form YYYY-MM-DD";
  const resources = pattern ? [pattern, ...exact] : exact;
  // The rule's own name goes on meaning all of it, should the rule gain finer ids.
  const terms = { rule, check: check && check !== rule ? check : undefined, uncertainOnly, reason, expires, key };
  return resources.map((resource) => ({ ...terms, resource }));
}

export function strayCheckFault({ key, check }: Waiver, { name, checks }: Rule): Fault | undefined {
  if (check === undefined || checks.some(({ id }) => id === check)) return undefined;
  return {
    problem: `${key} names ${quote(check)}, which is no check of ${name}.`,
    consequence: "It waives nothing.",
    fix: `use the id that the finding shows. \`pulumi-preflight explain ${name}\` lists them.`,
  };
}

function readExactResources(namesByTypes: Value): ExactResource[] | undefined {
  if (!isMap(namesByTypes)) return undefined;
  const pairs = Object.entries(namesByTypes).flatMap(([types, names]) =>
    [names].flat().map((name: unknown) => ({ types, name })),
  );
  if (pairs.some(({ name }) => typeof name === "object")) return undefined;
  return pairs.map(({ types, name }) => ({ types, name: String(name) }));
}

function text(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

/** Reads a year-first date. Pulumi turns an unquoted one into `2027-01-05 00:00:00 +0000 UTC`. */
export function readDay(typed: string): string | undefined {
  const [, year, month, day] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:$|[Tt ])/.exec(typed) ?? [];
  if (!year || !month || !day) return undefined;
  const normal = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return dayOf(new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)))) === normal ? normal : undefined;
}

export function dayOf(moment: Date): string {
  return moment.toISOString().slice(0, 10);
}
