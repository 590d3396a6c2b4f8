// Which workloads of the stack a Service selects.
import type { input } from "@pulumi/kubernetes/types";
import { cached } from "../../../core/cache";
import { append } from "../../../core/collections";
import type { Resource } from "../../../core/graph/resource";
import type { Stack } from "../../../core/graph/stack";
import type { Field } from "../../../core/values/field";
import { templateOf, workload } from "../../kubernetes/objects/workloads";
import { labelsMatch } from "../../kubernetes/specs/selectors";
import { addressOf, mayShareCluster, sharesCluster } from "./address";

export type Service = Resource<input.core.v1.Service>;

export interface Selection {
  /** Workloads whose pods the Service certainly selects. */
  readonly selected: readonly Resource[];
  /** Whether no other workload of the stack as given can be selected. Only a complete stack proves that none is. */
  readonly isExact: boolean;
}

export function podLabels(object: Resource): Field {
  return templateOf(object).get("metadata", "labels");
}

const ANYWHERE = "\0any";
const UNSETTLED = "\0unsettled";

const byLabel = cached((stack: Stack) => {
  const index = new Map<string, Resource[]>();
  for (const object of stack.all(workload)) {
    const labels = podLabels(object);
    const pairs = labels.isSettled ? labels.entries().map(pairKey) : [UNSETTLED];
    for (const place of [addressOf(stack, object).namespace, ANYWHERE]) {
      for (const pair of pairs) append(index, JSON.stringify([place, pair]), object);
    }
  }
  return (place: string | undefined, pair: string) => index.get(JSON.stringify([place, pair])) ?? [];
});

function pairKey([key, value]: [string, Field]): string {
  return `${key}=${value.string()}`;
}

/** For each label of the selector, the workloads of the namespace that carry it. The shortest list comes first. */
function carriers(stack: Stack, from: Service, place: string | undefined): Resource[][] {
  const pairs = from.inputs.get("spec", "selector").entries();
  return pairs.map((pair) => byLabel(stack)(place, pairKey(pair))).sort((a, b) => a.length - b.length);
}

/** The workloads that the Service would select if they were in its namespace, then those with a part of its labels. */
export function nearMisses(stack: Stack, from: Service): Resource[] {
  const selector = from.inputs.get("spec", "selector");
  const [anywhere = []] = carriers(stack, from, ANYWHERE);
  return [
    ...anywhere.filter((other) => labelsMatch(selector, podLabels(other)) === "yes"),
    ...carriers(stack, from, addressOf(stack, from).namespace).flat(),
  ].filter((other) => sharesCluster(stack, from, other));
}

/** Undefined when the Service has no selector, or the preview does not show it or its namespace. */
export function selectionOf(stack: Stack, from: Service): Selection | undefined {
  return selections(stack)(from);
}

const selections = cached((stack: Stack) =>
  cached((from: Service): Selection | undefined => {
    const selector = from.inputs.get("spec", "selector");
    const { namespace } = addressOf(stack, from);
    const isExternal = from.inputs.get("spec", "type").is("ExternalName");
    if (selector.entries().length === 0 || !selector.isSettled || namespace === undefined || isExternal)
      return undefined;

    const possible = [namespace, undefined]
      .flatMap((place) => [...(carriers(stack, from, place)[0] ?? []), ...byLabel(stack)(place, UNSETTLED)])
      .filter((other) => labelsMatch(selector, podLabels(other)) !== "no" && mayShareCluster(stack, from, other));
    const selected = possible.filter((other) => {
      const isNeighbour = addressOf(stack, other).namespace === namespace && sharesCluster(stack, from, other);
      return isNeighbour && !other.isPatch && labelsMatch(selector, podLabels(other)) === "yes";
    });
    return { selected, isExact: selected.length === possible.length };
  }),
);
