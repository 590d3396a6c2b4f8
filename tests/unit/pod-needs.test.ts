import { referencesOf } from "../../domain/eks/objects/references";
import { container, patch, pod, workload } from "../support/kubernetes";
import { buildEntries, type ResourceSpec, unknown } from "../support/stack-spec";

type Fields = Record<string, unknown>;

function needs(object: ResourceSpec): string[] {
  const [{ resource }] = buildEntries({ resources: { object } });
  return referencesOf(resource).map(({ kind, name, keys = [], holdsPods }) =>
    [kind, name.string(), ...keys.map((key) => key.string()), !holdsPods && "(soft)"].filter(Boolean).join(" "),
  );
}

const mounts = (volume: Fields, use = "volumeMounts") => ({
  containers: [container({ [use]: [{ name: "v" }] })],
  volumes: [{ name: "v", ...volume }],
});
const init = (fields: Fields) => ({ initContainers: [container(fields)] });
const claim = { persistentVolumeClaim: { claimName: "a" } };

test.each<[Fields, string[]]>([
  [{ serviceAccount: "a" }, ["ServiceAccount a"]],
  [{ serviceAccount: "a", serviceAccountName: "b" }, ["ServiceAccount b"]],
  [{ priorityClassName: "a" }, ["PriorityClass.scheduling.k8s.io a"]],
  [{ imagePullSecrets: [{ name: "a" }] }, ["Secret a (soft)"]],
  [init({ env: [{ valueFrom: { configMapKeyRef: { name: "a", key: "k" } } }] }), ["ConfigMap a k"]],
  [init({ envFrom: [{ configMapRef: { name: "a", optional: false } }] }), ["ConfigMap a"]],
  [init({ envFrom: [{ secretRef: { name: "a", optional: true } }] }), []],
  [init({ envFrom: [{ secretRef: { name: "a", optional: unknown } }] }), []],
  [mounts({ secret: { secretName: "a", items: [{ key: "k" }] } }), ["Secret a k"]],
  [
    mounts({ projected: { sources: [{ secret: { name: "a" } }, { configMap: { name: "b" } }] } }),
    ["Secret a", "ConfigMap b"],
  ],
  [mounts(claim, "volumeDevices"), ["PersistentVolumeClaim a"]],
  [{ volumes: [{ name: "v", ...claim }] }, []],
])("a pod with %j needs %j", (spec, expected) => {
  expect(needs(pod(spec))).toEqual(expected);
});

test("a claim template replaces the volume of its name", () => {
  expect(
    needs(workload("StatefulSet", mounts(claim), { volumeClaimTemplates: [{ metadata: { name: "v" } }] })),
  ).toEqual([]);
});

test("a Patch needs nothing", () => {
  expect(needs(patch(pod({ serviceAccountName: "a" })))).toEqual([]);
});
