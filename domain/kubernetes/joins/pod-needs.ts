// The objects that a pod spec names.
import type { input } from "@pulumi/kubernetes/types";
import type { Resource } from "../../../core/graph/resource";
import type { Field } from "../../../core/values/field";
import { allContainers, podSpecOf, statefulSet, workload } from "../objects/workloads";
import type { Reference } from "./reference";

export function podNeeds(object: Resource): Reference[] {
  if (!workload.matches(object.type)) return [];
  const spec = podSpecOf(object);
  const account = spec.get("serviceAccountName").isEmpty ? spec.get("serviceAccount") : spec.get("serviceAccountName");
  const refused = (kind: string, name: Field, error: string): Reference => {
    return { kind, name, effect: `Its pods would be refused ("${error}")`, holdsPods: true };
  };
  return [
    refused("ServiceAccount", account, "error looking up service account"),
    {
      ...refused("PriorityClass.scheduling.k8s.io", spec.get("priorityClassName"), "no PriorityClass with name"),
      namespace: "",
    },
    ...allContainers(spec).flatMap(environment),
    ...mountedVolumes(object).flatMap(volumeSources),
    ...spec
      .each("imagePullSecrets")
      .map((item) => ({ kind: "Secret", name: item.get("name"), effect: "Its private images could not be pulled" })),
  ];
}

function required(kind: string, source: Field, event: string, nameKey = "name"): Reference[] {
  if (!source.isPresent || !source.get("optional").or(false).is(false)) return [];
  const keys = [source, ...source.each("items")].map((holder) => holder.get("key"));
  return [
    { kind, name: source.get(nameKey), keys, effect: `Its pods would never start ("${event}")`, holdsPods: true },
  ];
}

function environment(container: Field<input.core.v1.Container>): Reference[] {
  const event = "CreateContainerConfigError";
  const variables = container.each("env");
  const imports = container.each("envFrom");
  return [
    ...variables.flatMap((variable) => required("Secret", variable.get("valueFrom", "secretKeyRef"), event)),
    ...variables.flatMap((variable) => required("ConfigMap", variable.get("valueFrom", "configMapKeyRef"), event)),
    ...imports.flatMap((source) => required("Secret", source.get("secretRef"), event)),
    ...imports.flatMap((source) => required("ConfigMap", source.get("configMapRef"), event)),
  ];
}

/** The kubelet passes over a volume that no container uses, and a claim template replaces the volume of its name. */
function mountedVolumes(object: Resource): Field<input.core.v1.Volume>[] {
  const spec = podSpecOf(object);
  const uses = allContainers(spec).flatMap((container): Field[] => [
    ...container.each("volumeMounts"),
    ...container.each("volumeDevices"),
  ]);
  const names = new Set(uses.flatMap((use) => use.get("name").string() ?? []));
  const templates = object.is(statefulSet) ? object.inputs.get("spec", "volumeClaimTemplates").items() : [];
  for (const template of templates) names.delete(template.get("metadata", "name").string() ?? "");
  const volumes = spec.each("volumes");
  return volumes.filter((volume) => names.has(volume.get("name").string() ?? ""));
}

function volumeSources(volume: Field<input.core.v1.Volume>): Reference[] {
  const holders: Field[] = [volume, ...volume.get("projected", "sources").items()];
  return [
    ...holders.flatMap((holder) => [
      ...required("Secret", holder.get("secret"), "FailedMount", holder === volume ? "secretName" : "name"),
      ...required("ConfigMap", holder.get("configMap"), "FailedMount"),
    ]),
    ...required("PersistentVolumeClaim", volume.get("persistentVolumeClaim"), "FailedScheduling", "claimName"),
  ];
}
