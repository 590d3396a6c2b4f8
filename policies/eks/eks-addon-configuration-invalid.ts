import { semver, yaml } from "../../core/libraries";
import { type Report, resourceRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { isList, isMap, type Value } from "../../core/values/value";
import { addonArgument, type AddonFacts, factsOf, type JsonType } from "../../domain/eks/addons";
import { eksRefuses } from "../../domain/eks/refusal";
import { addon } from "../../domain/eks/types";
import { expectToleration } from "../../domain/kubernetes/pods/tolerations";

const SCHEMA_ERROR = eksRefuses("Json schema validation failed", "the add-on");
const UNKNOWN_KEY = eksRefuses(
  "is not defined in the schema and the schema does not allow additional properties",
  "the add-on",
);
/** Not node.tolerations, which the EBS CSI driver leaves unused by default. */
const TOLERATIONS = ["tolerations", "controller.tolerations"];
const FORMS: Record<JsonType, string> = {
  string: "a string, in quotes",
  integer: "an integer, without quotes",
  boolean: "true or false, without quotes",
  object: "an object",
  array: "a list",
};

export const eksAddonConfigurationInvalid = resourceRule({
  name: "eks-addon-configuration-invalid",
  summary: "An add-on's configurationValues must be a JSON or YAML object that fits the add-on's schema.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/APIReference/API_DescribeAddonConfiguration.html",
  fix: "Match the schema that `aws eks describe-addon-configuration` prints.",
  notes:
    "Schemas grow with each version, so a key that the pack does not know is an advisory, unless it is known to belong elsewhere. So is a string for a boolean in YAML, since some parsers read `yes` as true. Tolerations must also be ones that the API server accepts.",
  reads: addon,
  check(resource, report) {
    const field = resource.inputs.get("configurationValues");
    const text = field.string();
    if (!text?.trim()) return;
    const json = field.json();
    const values = json.isUnknown ? field.holding(parseYaml(text)) : json;
    if (!isMap(values.raw)) {
      if (json.isUnknown && values.raw === null) return;
      report({
        at: field,
        problem: "is not a JSON or YAML object.",
        consequence:
          values.raw === undefined
            ? eksRefuses("The ConfigurationValues provided is not in valid YAML or JSON format", "the add-on")
            : SCHEMA_ERROR,
        fix: `build ${addonArgument(field)} from an object, encoded once.`,
      });
      return;
    }
    const facts = factsOf(resource) ?? {};
    checkKeys(values, facts, report);
    for (const [path, type] of Object.entries(facts.settings ?? {})) {
      for (const setting of select(values, path)) checkType(setting, type, json.isUnknown, report);
    }
    checkVersion(values, facts, report);
    const tolerations = TOLERATIONS.filter((path) => facts.settings?.[path]);
    for (const toleration of tolerations.flatMap((path) => select(values, path)).flatMap((list) => list.items())) {
      expectToleration(toleration.as(), report);
    }
  },
});

/** Undefined for text that is no YAML, and null for comments alone. */
function parseYaml(text: string): Value {
  try {
    const [first] = yaml().parseAllDocuments(text, { uniqueKeys: false, merge: true, logLevel: "silent" });
    if (!first) return null;
    return first.errors.length > 0 ? undefined : (first.toJS({ maxAliasCount: -1 }) as Value);
  } catch {
    return undefined;
  }
}

function checkKeys(values: Field, { settings = {}, misplaced = {}, listsAllKeys }: AddonFacts, report: Report): void {
  for (const [key, setting] of values.entries()) {
    // Free text can parse as a YAML key, and must not reach a message.
    if (Object.hasOwn(settings, key) || !/^[\w.-]+$/.test(key)) continue;
    const home = Object.hasOwn(misplaced, key) ? misplaced[key] : undefined;
    if (home === undefined && !listsAllKeys) continue;
    report({
      at: setting,
      problem: "is not a top-level key of the add-on's schema, as far as the pack knows it.",
      consequence: UNKNOWN_KEY,
      fix: home
        ? `move what it holds to ${home}.`
        : "compare it with `aws eks describe-addon-configuration`, and remove or move it.",
      doubt: home === undefined && "the failure is not certain.",
    });
  }
}

function checkVersion(values: Field, { addedIn = {} }: AddonFacts, report: Report): void {
  const version = values.resource.inputs.get("addonVersion");
  for (const [key, firsts] of Object.entries(addedIn).filter(([name]) => values.get(name).isPresent)) {
    const own = semver().coerce(version.string(), { includePrerelease: true });
    const needed = own && firsts.find((first) => first.startsWith(`v${own.major}.${own.minor}.`));
    if (!needed || own.compare(needed) >= 0) continue;
    report({
      at: values.get(key),
      problem: "is a setting that this version of the add-on does not have yet.",
      consequence: UNKNOWN_KEY,
      fix: `set ${addonArgument(version)} to "${needed}" or later.`,
    });
  }
}

function select(values: Field, path: string): Field[] {
  const step = (field: Field, key: string): Field[] =>
    field.entries().flatMap(([name, child]) => (key === "*" || key === name ? [child] : []));
  return path.split(".").reduce((fields, key) => fields.flatMap((field) => step(field, key)), [values]);
}

function checkType(setting: Field, type: JsonType, isYaml: boolean, report: Report): void {
  const actual = typeOf(setting.raw);
  if (actual === type) return;
  report({
    at: setting,
    problem: `is not of type ${type}, which the add-on's schema demands.`,
    consequence: SCHEMA_ERROR,
    fix: `in ${addonArgument(setting.resource.inputs.get("configurationValues"))}, write it as ${FORMS[type]}.`,
    doubt: isYaml && type === "boolean" && actual === "string" && "the failure is not certain.",
  });
}

function typeOf(value: Value): string {
  if (isList(value)) return "array";
  return Number.isInteger(value) ? "integer" : typeof value;
}
