import type { Step } from "../../../core/values/path";
import { isMap, type Value, type ValueMap } from "../../../core/values/value";
import { sentKey } from "../schema/place";
import type { Misfit } from "./conformance";
import { isAbsent, isSet, isUnset, listOf, own, readNode, type SchemaNode } from "./schema-node";
import { forbidden, KEYWORD_RULES, type KeywordFault } from "./structural-rules";

const JUNCTORS = ["allOf", "anyOf", "oneOf"];
const NOT_IN_BRANCHES = /^(type|description|title|default|nullable|additionalProperties|x-kubernetes-.*)$/;
const NOT_AT_ROOT = ["additionalProperties", "nullable"];
const NOT_AT_ROOT_WITH_STATUS = [...JUNCTORS, "not", "default", "enum", "maxProperties", "minProperties"];
const MISPLACED = forbidden(
  "is not allowed inside allOf, anyOf, oneOf or not.",
  "state it outside, where the field is declared.",
);
const IMPLICIT_TYPES = { apiVersion: "string", kind: "string", metadata: "object" };

/** Where a version's schema breaks the server's rules for a structural schema. It walks raw values, for speed. */
export function structuralFaults(schema: Value, { hasStatus }: { hasStatus: boolean }): Misfit[] {
  const found: Misfit[] = [];
  const path: Step[] = [];
  const add = (fault: KeywordFault, ...steps: Step[]): void => {
    found.push({ ...fault, steps: [...path, ...steps, ...(fault.steps ?? [])] });
  };

  function visit(step: Step | undefined, value: Value, isBranch: boolean): void {
    if (!isMap(value)) return;
    if (step !== undefined) path.push(step);
    for (const written of Object.keys(value)) {
      // Half of all keys, and never at fault outside a branch.
      if (written !== "description" || isBranch) visitKeyword(written, value, isBranch);
    }
    if (!isBranch && (!value.type || value.type === "array")) checkCompleteness(readNode(value));
    if (step !== undefined) path.pop();
  }

  function visitKeyword(written: string, node: ValueMap, isBranch: boolean): void {
    const setting = node[written];
    if (typeof setting === "symbol" || isAbsent(setting)) return;
    const keyword = sentKey(written);
    const isMisplaced = isBranch && NOT_IN_BRANCHES.test(keyword) && isSet(setting);
    const fault = isMisplaced
      ? MISPLACED
      : KEYWORD_RULES.get(keyword)?.(setting, keyword === "type" ? node : readNode(node));
    if (fault) add(fault, written);
    if (typeof setting !== "object") return;

    if (keyword === "items" || keyword === "additionalProperties") return visit(written, setting, isBranch);
    if (keyword === "not") return visit(written, setting, true);
    path.push(written);
    if (keyword === "properties" && isMap(setting)) {
      for (const key of Object.keys(setting)) visit(key, setting[key], isBranch);
    } else if (JUNCTORS.includes(keyword) && !(keyword === "anyOf" && mayBeIntOrString(listOf(setting)))) {
      listOf(setting).forEach((branch, index) => visit(index, branch, true));
    }
    path.pop();
  }

  function checkCompleteness(node: SchemaNode): void {
    if (node.type === "array" && isAbsent(node.items)) {
      add(
        {
          problem: "is not set, but an array needs it.",
          error: "Required value: must be specified",
          fix: "give the items a schema.",
        },
        "items",
      );
    }
    const excuses = ["type", "x-kubernetes-int-or-string", "x-kubernetes-preserve-unknown-fields", "$ref"];
    if (excuses.every((keyword) => isUnset(node[keyword]))) {
      const fix = "set the type, or x-kubernetes-preserve-unknown-fields to allow any value.";
      add({ problem: "is not set.", error: "Required value: must not be empty", fix }, "type");
    }
  }

  visit(undefined, schema, false);
  return isMap(schema) ? [...found, ...rootFaults(schema, hasStatus)] : found;
}

/** The one form of branches that may name types. */
function mayBeIntOrString(branches: readonly Value[]): boolean {
  const mayBe = (branch: Value, type: string): boolean =>
    typeof branch === "symbol" || typeof own(branch, "type") === "symbol" || own(branch, "type") === type;
  return branches.length === 2 && mayBe(branches[0], "integer") && mayBe(branches[1], "string");
}

function rootFaults(root: SchemaNode, hasStatus: boolean): Misfit[] {
  const found: Misfit[] = [];
  const expectType = (node: Value, type: string, steps: Step[]): void => {
    const stated = own(node, "type");
    if (typeof stated !== "string" || stated === "" || stated === type) return;
    found.push({
      problem: `is not ${type}.`,
      error: `must be ${type}`,
      fix: `set it to ${type}.`,
      steps: [...steps, "type"],
    });
  };
  expectType(root, "object", []);
  for (const [key, type] of Object.entries(IMPLICIT_TYPES))
    expectType(own(root.properties, key), type, ["properties", key]);

  for (const keyword of NOT_AT_ROOT.filter((name) => isSet(root[name]))) {
    found.push({ ...forbidden("is not allowed at the root."), steps: [keyword] });
  }
  for (const keyword of NOT_AT_ROOT_WITH_STATUS.filter((name) => hasStatus && isSet(root[name]))) {
    const problem = "is not allowed at the root when the status subresource is on.";
    found.push({ problem, error: "Invalid value", fix: "move it into the schema of spec.", steps: [keyword] });
  }

  const metadata = own(root.properties, "metadata");
  const properties = own(metadata, "properties");
  const extra = Object.entries(isMap(properties) ? properties : {}).filter(
    ([key]) => key !== "name" && key !== "generateName",
  );
  if (
    extra.some(([, property]) => isMap(property)) ||
    isSet(own(metadata, "description")) ||
    isSet(own(metadata, "required"))
  ) {
    const fix = "leave only type: object, and the properties name and generateName.";
    found.push({
      ...forbidden("says more than a CRD may say about metadata.", fix),
      steps: ["properties", "metadata"],
    });
  }
  return found;
}
