import type { input } from "@pulumi/kubernetes/types";
import { cached } from "../../../core/cache";
import { groupBy } from "../../../core/collections";
import type { Resource } from "../../../core/graph/resource";
import type { Stack } from "../../../core/graph/stack";
import { apiTypeOf, kinds } from "../../kubernetes/objects/kinds";
import { destinationOf } from "./destination";

export type Definition = input.apiextensions.v1.CustomResourceDefinition;

export const customResourceDefinition = kinds<Definition>("apiextensions.k8s.io", "CustomResourceDefinition");

/** The stack's CRDs for the object's group and kind in the object's cluster: one, unless it is declared twice. */
export function definitionsOf(stack: Stack, object: Resource): readonly Resource<Definition>[] {
  const { group, kind } = apiTypeOf(object);
  const { key } = destinationOf(stack, object);
  return (byKind(stack).get(`${group}/${kind}`) ?? []).filter((crd) => destinationOf(stack, crd).key === key);
}

const byKind = cached((stack: Stack) =>
  groupBy(stack.all(customResourceDefinition), (crd) => {
    const group = crd.inputs.get("spec", "group").string();
    const kind = crd.inputs.get("spec", "names", "kind").string();
    return group && kind && !crd.isPatch ? `${group}/${kind}` : undefined;
  }),
);
