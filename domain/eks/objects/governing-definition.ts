import type { input } from "@pulumi/kubernetes/types";
import { cached } from "../../../core/cache";
import { only } from "../../../core/collections";
import type { Resource } from "../../../core/graph/resource";
import type { Stack } from "../../../core/graph/stack";
import type { Field } from "../../../core/values/field";
import { apiTypeOf, kinds } from "../../kubernetes/objects/kinds";
import { customResourceDefinition, type Definition, definitionsOf } from "./definitions";

type Version = input.apiextensions.v1.CustomResourceDefinitionVersion;

const mutatingWebhooks = kinds<input.admissionregistration.v1.MutatingWebhookConfiguration>(
  "admissionregistration.k8s.io",
  "MutatingWebhookConfiguration",
);

/** The one v1 CRD that says all there is to say about the object's kind: no Patch of the stack may add to it. */
export function governingDefinition(stack: Stack, object: Resource): Resource<Definition> | undefined {
  const definition = only(definitionsOf(stack, object));
  if (!definition || apiTypeOf(definition).version !== "v1") return undefined;
  const patched = patchedNames(stack);
  const name = definition.inputs.get("metadata", "name").string();
  const isPatched = name === undefined ? patched.size > 0 : patched.has(name) || patched.has(undefined);
  return isPatched ? undefined : definition;
}

export function versionNamed(definition: Resource<Definition>, name: string): Field<Version> | undefined {
  return only(
    definition.inputs
      .get("spec", "versions")
      .items()
      .filter((version) => version.get("name").is(name)),
  );
}

/** Whether a webhook of the stack may change an object of this group before the server validates it. */
export function mayBeMutated(stack: Stack, group: string): boolean {
  const groups = mutatedGroups(stack);
  return groups.has(group) || groups.has("*") || groups.has(undefined);
}

/** In both sets, undefined stands for an unknown. */
const patchedNames = cached((stack: Stack) => {
  const patches = stack.all(customResourceDefinition).filter(({ isPatch, inputs }) => isPatch && mayChangeSpec(inputs));
  return new Set(patches.map(({ inputs }) => inputs.get("metadata", "name").string()));
});

const mutatedGroups = cached((stack: Stack) => {
  const parts = (list: Field): Field[] => (list.isUnknown ? [list] : list.items());
  const groups = stack
    .all(mutatingWebhooks)
    .filter(({ isPatch }) => !isPatch)
    .flatMap(({ inputs }) => parts(inputs.get("webhooks")))
    .flatMap((webhook) => parts(webhook.get("rules")))
    .flatMap((rule) => parts(rule.get("apiGroups")));
  return new Set(groups.map((group) => group.string()));
});

function mayChangeSpec(inputs: Field): boolean {
  return inputs.isUnknown || inputs.entries().some(([key]) => key === "spec");
}
