import type { input } from "@pulumi/kubernetes/types";
import type { Resource } from "../../../core/graph/resource";
import type { Report } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { asAdvisory } from "../refusal";
import { cronJob, pod, statefulSet, templateOf, workload } from "./workloads";

const REFUSED_LATER = "The API server would accept the template, and refuse each object made from it.";

interface MetadataPlace {
  readonly metadata: Field<input.meta.v1.ObjectMeta>;
  /** Reports at the level that a fault in this place deserves. */
  readonly report: Report;
}

/** The metadata of an object and of the templates in it. */
export function metadataOf(object: Resource, report: Report): MetadataPlace[] {
  const place = (owner: Field, to: Report): MetadataPlace => ({ metadata: owner.get("metadata").as(), report: to });
  const { type, inputs } = object;
  if (!workload.matches(type) || pod.matches(type)) return [place(inputs, report)];

  const places = [place(inputs, report), place(templateOf(object), report)];
  const later = asAdvisory(report, REFUSED_LATER, "the deploy may succeed, since only those objects are refused.");
  if (cronJob.matches(type)) places.push(place(inputs.get("spec", "jobTemplate"), later));
  if (statefulSet.matches(type)) {
    for (const template of inputs.get("spec", "volumeClaimTemplates").items()) places.push(place(template, later));
  }
  return places;
}
