import type { Fault, OptionSchema, Rule } from "../rules";
import type { ValueMap } from "../values/value";
import { pickKeys, readFlag, strayKeyFault } from "./setting-fault";
import { readWaivers, strayCheckFault, type Waiver } from "./waivers/waiver";

/** What policy config says about one rule, apart from its level. */
export interface RuleConfig {
  readonly waivers: readonly Waiver[];
  readonly forbidStackWaivers: boolean;
  readonly options: ValueMap;
  readonly faults: readonly Fault[];
}

/** The settings that every rule has. Their schema is loose, so that a slip gets a message and stops no preview. */
export const COMMON_OPTIONS: Readonly<Record<"waivers" | "forbidStackWaivers", OptionSchema>> = {
  waivers: {
    type: "array",
    description: "Each has resource, reason and optionally check and expires.",
  },
  forbidStackWaivers: {
    type: "boolean",
    description: "Ignore preflight:waivers.",
  },
};

/** The only setting, besides the level, that `all` can give every rule. */
const SHARED_OPTIONS = { forbidStackWaivers: COMMON_OPTIONS.forbidStackWaivers };

/** @param ofAll What policy config says under `all`. */
export function readRuleConfig(rule: Rule, config: object = {}, ofAll: object = {}): RuleConfig {
  const own = readOptions(rule.name, withoutDefaults(rule, config), { ...COMMON_OPTIONS, ...rule.options });
  const { waivers, faults } = readWaivers(own.values.waivers, `${rule.name}.waivers`, rule.name);
  const strayChecks = waivers.flatMap((waiver) => strayCheckFault(waiver, rule) ?? []);
  const forbids = own.values.forbidStackWaivers ?? readSharedConfig(ofAll).values.forbidStackWaivers ?? false;
  return {
    waivers,
    // Whoever wrote the key meant to forbid, unless they clearly said no.
    forbidStackWaivers: forbids !== false,
    options: own.values,
    faults: [...own.faults, ...faults, ...strayChecks, ...(rule.checkOptions?.(own.values) ?? [])],
  };
}

export function readSharedConfig(ofAll: object = {}): Options {
  return readOptions("all", ofAll, SHARED_OPTIONS);
}

interface Options {
  readonly values: ValueMap;
  readonly faults: Fault[];
}

function readOptions(name: string, config: object, schemas: Readonly<Record<string, OptionSchema>>): Options {
  const where = `The policy config of ${name}`;
  const keys = ["enforcementLevel", ...Object.keys(schemas)];
  const { values, strays } = pickKeys(config, keys);
  const faults = strays.map((stray) => strayKeyFault(where, stray, keys, '{"forbidStackWaivers": true}'));
  for (const [key, { type }] of Object.entries(schemas)) {
    const value = values[key];
    if (value === undefined || type === (Array.isArray(value) ? "array" : typeof value)) continue;
    if (type === "boolean") values[key] = readFlag(value) ?? value;
    faults.push({
      problem: `${where} has a ${key} that is no JSON ${type}.`,
      consequence: "Pulumi Cloud would refuse this config, and the pack may misread it.",
      fix: type === "boolean" ? "write true or false, without quotes." : `write it as a JSON ${type}.`,
    });
  }
  return { values: values as ValueMap, faults };
}

/** The engine fills in defaults, which must not override the same key typed in another letter case. */
function withoutDefaults(rule: Rule, config: object): object {
  return Object.fromEntries(
    Object.entries(config).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(rule.options?.[key]?.default),
    ),
  );
}
