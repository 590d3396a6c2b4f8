// Any tool may give its settings an apiVersion and a kind. So an object of an unknown API blocks only on a sign that it
// goes to a cluster.
import { lazy } from "../../core/cache";
import type { Resource } from "../../core/graph/resource";
import { table } from "../../core/table";
import { isMap } from "../../core/values/value";
import type { Chart } from "../../domain/eks/objects/charts";
import { customResourceDefinition } from "../../domain/eks/objects/definitions";
import { builtInGroups } from "../../domain/kubernetes/apis/built-ins";
import { apisNamed } from "../../domain/kubernetes/apis/lifecycle";
import { operatorFacts } from "../../domain/kubernetes/apis/operators";
import { apiTypeOf } from "../../domain/kubernetes/objects/kinds";
import type { Manifest } from "./manifests";
import type { Subject } from "./subject";

const CLUSTER_GROUP = /\.(?:x-)?k8s\.(?:io|aws)$|\.fluxcd\.io$/;

const operatorGroups = lazy(() => {
  const { operators, fields } = operatorFacts();
  const { charts } = table<{ charts: Record<string, Chart> }>("helm-charts")();
  const names = [
    ...operators.flatMap(({ apis }) => apis.flatMap(({ apiVersions }) => apiVersions)),
    ...Object.keys(fields),
    ...Object.values(charts).flatMap(({ defines }) => defines),
  ];
  return new Set(names.map((name) => name.split("/")[0]));
});

/** Gives a test for whether an object is known to go to a cluster, in a run with these manifests. */
export function clusterTest(manifests: readonly Manifest[]): (manifest: Manifest) => boolean {
  const definedGroups = new Set(
    manifests
      .filter(({ resource }) => customResourceDefinition.matches(resource.type))
      .map(({ resource }) => resource.inputs.get("spec", "group").string()),
  );
  return ({ resource }) => {
    const { group, kind } = apiTypeOf(resource);
    if (apisNamed(kind).some((api) => isSlipFor(group, api.group))) return true;
    if ((group && builtInGroups().has(group)) || definedGroups.has(group)) return true;
    return isMap(resource.inputs.get("metadata").raw) && (CLUSTER_GROUP.test(group) || operatorGroups().has(group));
  };
}

/** Such as `app` for `apps`, or no group at all. A CRD's group has a dot. */
function isSlipFor(group: string, builtIn: string): boolean {
  const start = (name: string): string => name.slice(0, 2).toLowerCase();
  return !group.includes(".") && (/^(?:k8s|kubernetes|v\d.*)?$/.test(group) || start(group) === start(builtIn));
}

/** Whether an object of an unknown API is worth an advisory. Most settings have no metadata and no spec. */
export function mayBeObject({ resource }: Manifest): boolean {
  return (
    apiTypeOf(resource).apiVersion === "v1" || ["metadata", "spec"].some((key) => resource.inputs.get(key).isPresent)
  );
}

export function ifForeign(object: Resource, { doubtful }: Subject): string | false {
  return (
    doubtful?.has(object) === true &&
    "nothing shows that the object goes to a cluster, and no CRD in this run defines it."
  );
}
