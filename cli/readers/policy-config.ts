// The file that `--policy-pack-config` names, in both of Pulumi's forms: a map of policies, or version 2 with exceptions.
import type { Level } from "../../core/rules";
import { quote } from "../../core/values/path";
import { catalogue } from "../catalogue";
import { type Entry, exempted } from "../outcome";
import { inFile, Refusal } from "../refusal";
import { parseJson } from "./documents";
import { afterSpace, JsonRow } from "./json-documents";
import { texts } from "./resource-states";
import { type Fields, isFields, readText, textOf } from "./text";

export interface PolicyConfig {
  /** By the name of a rule, or `all`. */
  readonly settings: ReadonlyMap<
    string,
    { readonly level: Level | "disabled" | undefined; readonly properties: Fields }
  >;
  /** The other names. They are only reported, since a newer Pulumi may know them. */
  readonly strays: readonly string[];
  levelOf(rule: { name: string; level: Level }): Level | "disabled";
  /** Marks the finding as exempted, if an exception names it. */
  applyTo(entry: Entry): Entry;
}

const LEVELS = new Map<unknown, Level | "disabled">([
  ["advisory", "advisory"],
  ["mandatory", "mandatory"],
  ["remediate", "mandatory"],
  ["disabled", "disabled"],
]);

export function readPolicyConfig(file: string | undefined): PolicyConfig {
  return file === undefined ? toPolicyConfig({}) : inFile(file, () => toPolicyConfig(parse(readText(file))));
}

function parse(text: string): unknown {
  const start = afterSpace(text, 0);
  const document = parseJson(text.trim() || "{}");
  if (document === undefined && text[start] === "{") throw new JsonRow(text, start).refusal();
  return document;
}

function toPolicyConfig(document: unknown): PolicyConfig {
  const isVersioned = isFields(document) && document.version === 2;
  const policies = isVersioned ? (document.policies ?? {}) : document;
  if (!isFields(document) || !isFields(policies))
    throw new Refusal('is no policy config: it must be a JSON object, such as {"all": "advisory"}');
  const names = Object.keys(policies);
  const isKnown = (name: string): boolean => name === "all" || catalogue().has(name);
  const exceptions = readExceptions((isVersioned && document.exceptions) || {});
  const settings = new Map(names.filter(isKnown).map((name) => [name, readSetting(name, policies[name])]));
  return {
    settings,
    strays: [...new Set([...names, ...exceptions.keys()])].filter((name) => !isKnown(name)),
    levelOf: ({ name, level }) => settings.get(name)?.level ?? settings.get("all")?.level ?? level,
    applyTo(entry) {
      const reason = exceptions.get(entry.rule)?.get(entry.resource);
      return reason === undefined || entry.waived ? entry : exempted(entry, reason);
    },
  };
}

function readSetting(name: string, setting: unknown): { level: Level | "disabled" | undefined; properties: Fields } {
  const { enforcementLevel, ...properties } = isFields(setting) ? setting : { enforcementLevel: setting };
  const level = LEVELS.get(enforcementLevel);
  if (enforcementLevel !== undefined && !level)
    throw new Refusal(`gives ${quote(name)} a level other than mandatory, advisory or disabled`);
  return { level, properties };
}

/** The reasons by policy, then by URN. Pulumi matches both exactly, and only within one entry of `match`. */
function readExceptions(byId: unknown): Map<string, Map<string, string>> {
  if (!isFields(byId)) throw new Refusal("has `exceptions` that are no map from an ID to an exception");
  const exceptions = new Map<string, Map<string, string>>();
  for (const [id, exception] of Object.entries(byId)) {
    const { reason, match } = isFields(exception) ? exception : {};
    const entries = (Array.isArray(match) ? match : []).map((entry: Fields | null) => ({
      policies: texts(entry?.policies),
      targets: texts(entry?.targets),
    }));
    const isWhole = entries.length > 0 && entries.every(({ policies, targets }) => policies[0] && targets[0]);
    if (!isWhole || !textOf(reason).trim())
      throw new Refusal(`has the exception ${quote(id)} without a reason, or without policies and targets to match`);
    for (const { policies, targets } of entries) {
      for (const policy of policies) {
        const byUrn = exceptions.get(policy) ?? new Map<string, string>();
        for (const urn of targets) byUrn.set(urn, `${textOf(reason)} (${id})`);
        exceptions.set(policy, byUrn);
      }
    }
  }
  return exceptions;
}
