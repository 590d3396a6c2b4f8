// What the rules check one manifest against, as keys that one object offers and another needs.
import type { Resource } from "../../core/graph/resource";
import type { Field } from "../../core/values/field";
import { referencesOf } from "../../domain/eks/objects/references";
import { apiTypeOf } from "../../domain/kubernetes/objects/kinds";
import { workload } from "../../domain/kubernetes/objects/workloads";

export interface Need {
  readonly key: string;
  /**
   * Where it may be met. "Anywhere" is for an API, which is the same for everyone. "Related" leaves out the object's
   * alternatives. "Above" is only what certainly goes to the same cluster.
   */
  readonly reach: "anywhere" | "related" | "above";
  /** Any one of several will do. */
  readonly takesAny?: boolean;
}

export interface Offer {
  readonly key: string;
  /** Tells apart several objects that all apply, such as two quotas. */
  readonly slot?: string;
}

const NAMESPACE_POLICIES = ["LimitRange", "ResourceQuota"];
const NO_NAMESPACE = "";

const keyOf = (...parts: (string | number | undefined)[]): string => parts.join("\n");
const namespaceOf = ({ inputs }: Resource): string => inputs.get("metadata", "namespace").string() ?? NO_NAMESPACE;

export function offersOf(object: Resource): Offer[] {
  const { group, kind } = apiTypeOf(object);
  const spec = object.inputs.get("spec");
  const address = group ? `${kind}.${group}` : kind;
  if (kind === "CustomResourceDefinition")
    return [{ key: keyOf("api", spec.get("group").string(), spec.get("names", "kind").string()) }];
  if (kind === "MutatingWebhookConfiguration")
    return mutatedGroups(object).map((one) => ({ key: keyOf("webhook", one) }));
  if (NAMESPACE_POLICIES.includes(address)) return [{ key: keyOf(kind, namespaceOf(object)), slot: object.name }];
  if (kind === "IngressClassParams") return [{ key: kind, slot: object.name }];
  const own = keyOf(address, kind === "Namespace" ? NO_NAMESPACE : namespaceOf(object), object.name);
  return [{ key: own }, ...nodePortKeys(object).map((key) => ({ key, slot: own }))];
}

export function needsOf(object: Resource): Need[] {
  const { group, kind } = apiTypeOf(object);
  const namespace = namespaceOf(object);
  const related = referencesOf(object).map((reference) => {
    const sought = reference.namespace === "" ? NO_NAMESPACE : (reference.namespace?.string() ?? namespace);
    return keyOf(reference.kind, sought, reference.name.string());
  });
  if (namespace && workload.matches(object.type))
    related.push(
      keyOf("Namespace", NO_NAMESPACE, namespace),
      ...NAMESPACE_POLICIES.map((one) => keyOf(one, namespace)),
    );
  if (kind === "Ingress") related.push("IngressClassParams");
  const webhooks = group.includes(".") ? [group, "*"] : [];
  return [
    { key: keyOf("api", group, kind), reach: "anywhere" },
    ...webhooks.map((one): Need => ({ key: keyOf("webhook", one), reach: "anywhere", takesAny: true })),
    ...related.map((key): Need => ({ key, reach: "related" })),
    ...nodePortKeys(object).map((key): Need => ({ key, reach: "above" })),
  ];
}

function nodePortKeys({ type, inputs }: Resource): string[] {
  if (!type.endsWith("core/v1:Service")) return [];
  const spec = inputs.get("spec");
  const ports = spec.get("ports").items();
  return [...ports.map((port) => port.get("nodePort")), spec.get("healthCheckNodePort")]
    .filter((port) => port.number())
    .map((port) => keyOf("nodePort", port.number()));
}

function mutatedGroups({ inputs }: Resource): string[] {
  const itemsOf = (fields: Field[], key: string): Field[] => fields.flatMap((field) => field.get(key).items());
  return itemsOf(itemsOf(itemsOf([inputs], "webhooks"), "rules"), "apiGroups").map((group) => group.string() ?? "*");
}
