// How pulumi-kubernetes waits for an object that it has created (provider/pkg/await).
import { providerIsBefore } from "../../../core/graph/provider";
import type { Resource } from "../../../core/graph/resource";
import { anyOf } from "../../../core/graph/resource-type";
import { daemonSet, deployment, job, pod, replicationController, statefulSet } from "../objects/workloads";

const awaitedWorkload = anyOf(pod, replicationController, deployment, statefulSet, daemonSet, job);

/** Whether the provider's own idea of readiness applies to the object. */
export function isAwaited(object: Resource): boolean {
  const annotations = object.inputs.get("metadata", "annotations");
  return annotations.get("pulumi.com/skipAwait").or("").isNot("true") && annotations.get("pulumi.com/waitFor").isEmpty;
}

/** Whether the create of a workload ends only when a pod has run. */
export function waitsForPods(object: Resource): boolean {
  if (!awaitedWorkload.matches(object.type) || !isAwaited(object)) return false;
  return object.inputs.get("spec", "replicas").or(1).isNot(0);
}

/** Whether the create of a Service ends only when one of its pods is ready. */
export function waitsForEndpoints(service: Resource): boolean {
  const mayBeHeadless = !service.inputs.get("spec", "clusterIP").or("").isNot("None");
  if (mayBeHeadless && !providerIsBefore(service, "3.30.0")) return false;
  return isAwaited(service) && providerIsBefore(service, "4.17.0");
}
