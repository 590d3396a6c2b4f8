import type { input } from "@pulumi/kubernetes/types";
import type { Resource } from "../../../core/graph/resource";
import type { Field } from "../../../core/values/field";
import { podSpecOf, statefulSet } from "../objects/workloads";

/** The names of a StatefulSet's claim templates, each of which becomes a volume. Undefined unless all are known. */
export function claimTemplateNames(object: Resource): string[] | undefined {
  if (!statefulSet.matches(object.type)) return [];
  const templates = object.inputs.get("spec").as<input.apps.v1.StatefulSetSpec>().get("volumeClaimTemplates");
  const names = templates
    .or([])
    .list()
    ?.map((template) => template.get("metadata", "name").string());
  return names?.every((name) => name !== undefined) ? names : undefined;
}

/** The pod's volumes that certainly stay: a claim template replaces the volume of its name. */
export function ownVolumes(object: Resource): Field<input.core.v1.Volume>[] {
  const volumes = podSpecOf(object).each("volumes");
  const replaced = claimTemplateNames(object);
  if (replaced === undefined) return [];
  return replaced.length === 0 ? volumes : volumes.filter((volume) => volume.get("name").isNot(...replaced));
}
