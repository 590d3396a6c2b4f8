// The keys and ports that a reference uses, against the object of the stack that it resolves to.
import type { Resource } from "../../../core/graph/resource";
import type { Stack } from "../../../core/graph/stack";
import type { Fault } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { quote } from "../../../core/values/path";
import type { Reference } from "../../kubernetes/joins/reference";
import { addressOf } from "./address";
import { candidates } from "./inventory";
import { sourceOf, targetsOf } from "./references";

/** The key of a Service's port that each key of a backend's port must match. */
const PORT_KEYS = { number: "port", name: "name" } as const;

export function* missingParts(stack: Stack, reference: Reference): Generator<Fault> {
  if (!reference.keys && !reference.port) return;
  const target = sourceOf(stack, reference) ?? targetsOf(stack, reference)[0];
  if (!target) return;
  // A Patch, or the same object in another overlay, may hold the part.
  const writers = [target, ...candidates(stack, target, addressOf(stack, target))];
  const owner = (): string => `the ${reference.kind} ${quote(target.name)}`;
  for (const at of reference.keys ?? []) {
    const key = at.string();
    if (!key || !writers.every((writer) => lacksKey(writer, key))) continue;
    yield { at, problem: `names a key that ${owner()} lacks.`, fix: "use one of its keys, or add this one." };
  }
  for (const side of ["number", "name"] as const) {
    const [at, key] = [reference.port?.get(side), PORT_KEYS[side]];
    if (!at || !writers.every((writer) => lacksPort(writer, key, at))) continue;
    const fix = `use the ${key} of an entry in the Service's spec.ports.`;
    yield { at, problem: `matches no port of ${owner()}.`, fix };
  }
}

function lacksKey({ inputs }: Resource, key: string): boolean {
  const maps = ["data", "stringData", "binaryData"].map((name) => inputs.get(name));
  if (!maps.every((map) => map.get(key).isAbsent)) return false;
  // An empty object, or one whose data is under ignoreChanges, is there for a controller to fill.
  if (maps.every((map) => map.isEmpty) || maps.some((map) => map.isIgnored)) return false;
  return inputs.get("type").or("").isNot("kubernetes.io/service-account-token");
}

function lacksPort({ inputs }: Resource, key: "port" | "name", wanted: Field): boolean {
  const value = wanted.string() ?? wanted.number();
  const ports = inputs.get("spec", "ports").list();
  if (!value || !ports || inputs.get("spec", "type").is("ExternalName")) return false;
  return ports.every((port) => port.get(key).or("").isNot(value));
}
