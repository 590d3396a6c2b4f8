// The keys and ports that a reference uses, against the object of the stack that it resolves to.
import type { Resource } from "../../../core/graph/resource";
import type { Stack } from "../../../core/graph/stack";
import type { Field } from "../../../core/values/field";
import { quote } from "../../../core/values/path";
import type { Reference } from "../../kubernetes/joins/reference";
import { addressOf } from "./address";
import { candidates } from "./inventory";
import { sourceOf, targetsOf } from "./references";

interface MissingPart {
  readonly at: Field;
  readonly problem: string;
  readonly fix: string;
}

export function missingParts(stack: Stack, reference: Reference): MissingPart[] {
  if (!reference.keys && !reference.port) return [];
  const target = sourceOf(stack, reference) ?? targetsOf(stack, reference)[0];
  if (!target) return [];
  // A Patch, or the same object in another overlay, may hold the part.
  const writers = [target, ...candidates(stack, target, addressOf(stack, target))];
  const owner = `the ${reference.kind} ${quote(target.name)}`;
  const missing: MissingPart[] = [];
  for (const at of reference.keys ?? []) {
    const key = at.string();
    if (key && writers.every((writer) => lacksKey(writer, key))) {
      missing.push({
        at,
        problem: `names a key that ${owner} lacks.`,
        fix: "use one of its keys, or add this one.",
      });
    }
  }
  for (const [side, key] of [
    ["number", "port"],
    ["name", "name"],
  ] as const) {
    const at = reference.port?.get(side);
    if (at && writers.every((writer) => lacksPort(writer, key, at))) {
      missing.push({
        at,
        problem: `matches no port of ${owner}.`,
        fix: `use the ${key} of an entry in the Service's spec.ports.`,
      });
    }
  }
  return missing;
}

function lacksKey({ inputs, options }: Resource, key: string): boolean {
  const maps = ["data", "stringData", "binaryData"].map((name) => inputs.get(name));
  // An empty object, or one whose changes are ignored, is there for a controller to fill.
  if (maps.every((map) => map.isEmpty) || options.ignoreChanges?.length) return false;
  return (
    inputs.get("type").or("").isNot("kubernetes.io/service-account-token") && maps.every((map) => map.get(key).isAbsent)
  );
}

function lacksPort({ inputs }: Resource, key: "port" | "name", wanted: Field): boolean {
  const value = wanted.string() ?? wanted.number();
  const ports = inputs.get("spec", "ports").list();
  if (!value || !ports || inputs.get("spec", "type").is("ExternalName")) return false;
  return ports.every((port) => port.get(key).or("").isNot(value));
}
