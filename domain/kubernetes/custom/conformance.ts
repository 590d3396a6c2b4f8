import { repeats } from "../../../core/collections";
import type { Fault } from "../../../core/rules";
import type { Step } from "../../../core/values/path";
import { contains, isList, isMap, type Value, type ValueMap } from "../../../core/values/value";
import { withDefaults } from "./defaults";
import { keywordFault } from "./keywords";
import { isAbsent, isSet, isUnset, listOf, own, readNode, type SchemaNode } from "./schema-node";

/** A certain departure from a schema. What depends on an unknown is left out. */
export interface Misfit extends Fault {
  /** In place of `at`, since a Field for each value of a large schema would be slow. */
  readonly steps: readonly Step[];
  /** Set for a key that the schema lacks. A create drops any such key; server-side apply refuses only some. */
  readonly stray?: "dropped" | "refused";
}

interface Context {
  readonly steps: readonly Step[];
  /** In a Patch, what is left out may be there already. */
  readonly isPartial: boolean;
  /** In a branch of anyOf and the like, which names only the fields that it judges. */
  readonly isBranch?: boolean;
  /** Below a schema that preserves unknown fields. */
  readonly isPreserved?: boolean;
}

const RESOURCE_KEYS = ["apiVersion", "kind", "metadata"];

export function misfitsOf(schema: Value, value: Value, { isPartial = false } = {}): Misfit[] {
  return check(schema, withDefaults(schema, value), { steps: [], isPartial });
}

function check(schema: Value, value: Value, context: Context): Misfit[] {
  if (!isMap(schema) || isAbsent(value) || typeof value === "symbol") return [];
  const node = readNode(schema);
  const fault = keywordFault(node, value, context.isPartial);
  if (fault) return [{ ...fault, steps: context.steps }];
  const inner = isUnset(node["x-kubernetes-preserve-unknown-fields"]) ? context : { ...context, isPreserved: true };
  const found = isList(value) ? checkList(node, value, inner) : isMap(value) ? checkObject(node, value, inner) : [];
  const hasBranches = node.anyOf ?? node.oneOf ?? node.allOf ?? node.not;
  return found.length > 0 || context.isPartial || !hasBranches ? found : checkBranches(node, value, context);
}

function below(context: Context, step: Step): Context {
  return { ...context, steps: [...context.steps, step] };
}

function checkObject(node: SchemaNode, value: ValueMap, context: Context): Misfit[] {
  const found: Misfit[] = [];
  for (const key of context.isPartial ? [] : listOf(node.required)) {
    if (typeof key !== "string" || !isAbsent(own(value, key))) continue;
    found.push(
      own(node.properties, key)
        ? {
            steps: [...context.steps, key],
            problem: "is not set, but is required.",
            error: "Required value",
            fix: "set it.",
          }
        : {
            steps: context.steps,
            problem: "lacks a required key.",
            error: "Required value",
            fix: "set each key that the schema requires.",
          },
    );
  }
  const isOpen =
    context.isBranch || !isAbsent(node.additionalProperties) || !isUnset(node["x-kubernetes-preserve-unknown-fields"]);
  const implicit = isUnset(node["x-kubernetes-embedded-resource"]) ? [] : RESOURCE_KEYS;
  for (const [key, item] of Object.entries(value)) {
    if (implicit.includes(key)) continue;
    const property = own(node.properties, key);
    if (property !== undefined || isOpen) {
      found.push(...check(property ?? node.additionalProperties, item, below(context, key)));
    } else if (typeof item !== "symbol") {
      found.push({
        steps: [...context.steps, key],
        problem: "is not a declared field.",
        error: "field not declared in schema",
        fix: "correct its name or place, or remove it.",
        stray: isSet(node.properties) && !context.isPreserved ? "refused" : "dropped",
      });
    }
  }
  return found;
}

function checkList(node: SchemaNode, items: readonly Value[], context: Context): Misfit[] {
  const found = items.flatMap((item, index) => check(node.items, item, below(context, index)));
  const listType = node["x-kubernetes-list-type"];
  if (listType !== "set" && listType !== "map") return found;
  const keys = listOf(node["x-kubernetes-list-map-keys"]);
  const identity = (item: Value): string | undefined => {
    const parts: Value[] =
      listType === "set" ? [item] : keys.map((key) => (typeof key === "string" ? own(item, key) : undefined));
    return parts.length === 0 || parts.some(isAbsent) || hasUnknown(parts) ? undefined : JSON.stringify(parts);
  };
  for (const { first, repeat } of repeats(items.keys(), (index) => identity(items[index]))) {
    const problem = `repeats ${listType === "map" ? "the key of " : ""}item ${first}, which is not allowed.`;
    found.push({
      steps: [...context.steps, repeat],
      problem,
      error: "Duplicate value",
      fix: "remove or change one of the two.",
    });
  }
  return found;
}

function checkBranches(node: SchemaNode, value: Value, context: Context): Misfit[] {
  const misfits = (branch: Value): Misfit[] => check(branch, value, { ...context, isBranch: true });
  const fails = (branch: Value): boolean => misfits(branch).length > 0;
  const holds = (branch: Value): boolean =>
    isMap(branch) && isDecidable(branch) && !hasUnknown(value) && !fails(branch);
  const fault = (keyword: string, error: string): Misfit[] => [
    {
      steps: context.steps,
      problem: `breaks the "${keyword}" rule.`,
      error,
      fix: `set only a combination that the schema's "${keyword}" allows.`,
    },
  ];
  const [anyOf, oneOf] = [listOf(node.anyOf), listOf(node.oneOf)];
  if (anyOf.length > 0 && anyOf.every(fails)) return fault("anyOf", "must validate at least one schema");
  if (oneOf.length > 0 && (oneOf.every(fails) || oneOf.filter(holds).length > 1)) {
    return fault("oneOf", "must validate one and only one schema");
  }
  if (holds(node.not)) return fault("not", "must not validate the schema");
  return listOf(node.allOf).flatMap(misfits);
}

/** Whether finding no misfit proves a fit. These keywords are judged more leniently than the server judges them. */
function isDecidable(branch: ValueMap): boolean {
  const isLenient = (part: Value): boolean =>
    isMap(part) &&
    ("format" in part || "multipleOf" in part || listOf(part.enum).some((item) => typeof item === "object"));
  return !hasUnknown(branch) && !contains(branch, isLenient);
}

function hasUnknown(value: Value): boolean {
  return contains(value, (part) => typeof part === "symbol");
}
