import type { input } from "@pulumi/kubernetes/types";
import { cached } from "../../../core/cache";
import type { Resource } from "../../../core/graph/resource";
import { anyOf, type ResourceType } from "../../../core/graph/resource-type";
import type { Field } from "../../../core/values/field";
import { kinds, type KubernetesObject } from "./kinds";

export type PodSpec = input.core.v1.PodSpec;
export type Container = input.core.v1.Container;

export const pod = kinds<input.core.v1.Pod>("", "Pod");
export const podTemplate = kinds<input.core.v1.PodTemplate>("", "PodTemplate");
export const replicationController = kinds<input.core.v1.ReplicationController>("", "ReplicationController");
export const deployment = kinds<input.apps.v1.Deployment>("apps", "Deployment");
export const replicaSet = kinds<input.apps.v1.ReplicaSet>("apps", "ReplicaSet");
export const statefulSet = kinds<input.apps.v1.StatefulSet>("apps", "StatefulSet");
export const daemonSet = kinds<input.apps.v1.DaemonSet>("apps", "DaemonSet");
export const job = kinds<input.batch.v1.Job>("batch", "Job");
export const cronJob = kinds<input.batch.v1.CronJob>("batch", "CronJob");

/** Every kind that holds a pod spec. */
export const workload = anyOf(
  pod,
  podTemplate,
  replicationController,
  deployment,
  replicaSet,
  statefulSet,
  daemonSet,
  job,
  cronJob,
) as ResourceType as ResourceType<KubernetesObject>;

/** The `metadata` and `spec` of the pods that a workload makes. A Pod is its own template. */
export function templateOf(object: Resource): Field<input.core.v1.PodTemplateSpec> {
  const { inputs } = object;
  if (pod.matches(object.type)) return inputs.as();
  if (podTemplate.matches(object.type)) return inputs.get("template").as();
  const owner = cronJob.matches(object.type) ? inputs.get("spec", "jobTemplate") : inputs;
  return owner.get("spec", "template").as();
}

// Some twenty rules read these two of every workload.
export const podSpecOf = cached((object: Resource): Field<PodSpec> => templateOf(object).get("spec"));

/** Init containers, then regular ones. Lists that are unknown add none. */
export const allContainers = cached((spec: Field<PodSpec>): readonly Field<Container>[] => [
  ...spec.each("initContainers"),
  ...spec.each("containers"),
]);

/** The spec of a Job, or of those that a CronJob makes. */
export function jobSpecOf({ type, inputs }: Resource): Field<input.batch.v1.JobSpec> {
  return (cronJob.matches(type) ? inputs.get("spec", "jobTemplate") : inputs).get("spec").as();
}
