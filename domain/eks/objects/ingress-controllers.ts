import type { Resource } from "../../../core/graph/resource";
import type { Stack } from "../../../core/graph/stack";
import { contains } from "../../../core/values/value";
import { autoMode } from "../authentication";
import type { Cluster } from "../cluster-join";
import { chartName, chartOf } from "./charts";
import { destinationOf } from "./destination";
import { installersBeside } from "./installers";
import { candidates, hasCandidate } from "./inventory";

/** Among the charts of the table, those that are a controller or can install one. */
const MAY_SERVE = /ingress|load-balancer|traefik|argo-cd|flux/;

/** Whether the Ingress goes to the stack's own EKS cluster, on which nothing in the stack as given could serve it. */
export function lacksIngressController(stack: Stack, from: Resource): boolean {
  const cluster = destinationOf(stack, from).eksCluster as Cluster | undefined;
  if (!cluster || !autoMode(cluster).is(false)) return false;
  if (hasCandidate(stack, from, { kind: "IngressClass.networking.k8s.io" })) return false;
  if (installersBeside(stack, from).some((other) => !chartOf(other) || MAY_SERVE.test(chartName(other) ?? "")))
    return false;
  // A controller from plain manifests needs the right to write an Ingress's status.
  return candidates(stack, from, { kind: "ClusterRole.rbac.authorization.k8s.io" }).every(({ inputs }) => {
    const rules = inputs.get("rules");
    return rules.isSettled && !contains(rules.raw, (part) => part === "ingresses/status");
  });
}
