import { lazy } from "../../../core/cache";
import { groupBy } from "../../../core/collections";
import type { Minor } from "../../../core/values/kubernetes-version";
import type { ApiType } from "../objects/kinds";
import { isWithinEdits, letters } from "../syntax/spelling";
import { apis, type Lifecycle } from "./built-ins";

export type BuiltInApi = ApiType & Lifecycle;

/** What else must change when an object moves to the stable version of its kind. */
const MIGRATIONS: Readonly<Record<string, string>> = {
  CustomResourceDefinition: "give each of spec.versions a schema",
  DaemonSet: "set spec.selector",
  Deployment: "set spec.selector",
  Ingress: "give each path a pathType and each backend a service with a name and a port",
  MutatingWebhookConfiguration: "give each webhook sideEffects and admissionReviewVersions",
  ReplicaSet: "set spec.selector",
  StatefulSet: "set spec.selector",
  ValidatingWebhookConfiguration: "give each webhook sideEffects and admissionReviewVersions",
};

export function lifecycleOf({ group, kind, version }: ApiType): Lifecycle | undefined {
  const versions = apis().kinds[`${group}/${kind}`]?.versions;
  return versions && Object.hasOwn(versions, version) ? versions[version] : undefined;
}

/** Every built-in API, in any group, whose kind has this name in any letter case. The most mature comes first. */
export function apisNamed(kind: string): readonly BuiltInApi[] {
  return byName().get(kind.toLowerCase()) ?? [];
}

/** The built-in API whose kind is nearest in spelling, if any is near enough to be meant. */
export function nearestKind({ group, kind }: ApiType): BuiltInApi | undefined {
  const written = letters(kind);
  const forms = [written, written.replace(/ies$/, "y"), written.replace(/es$/, ""), written.replace(/s$/, "")];
  const names = [...byName().keys()];
  // More edits would make one short word into another.
  const edits = [0, 1, 2, 3].filter((count) => count <= Math.max(1, written.length / 4));
  const candidates = [
    ...edits.map((count) => names.filter((name) => forms.includes(name) || isWithinEdits(name, written, count))),
    names.filter((name) => isShortFor(written, name)).sort((a, b) => a.length - b.length),
  ];
  const near = candidates.find((found) => found.length > 0)?.flatMap(apisNamed) ?? [];
  return near.find((api) => api.group === group) ?? near[0];
}

/** Such as Deploy, Svc or PVC: some of the name's letters, in their order. */
function isShortFor(written: string, name: string): boolean {
  if (written.length < 3 || written[0] !== name[0]) return false;
  return [...name].reduce((rest, letter) => (rest.startsWith(letter) ? rest.slice(1) : rest), written) === "";
}

/** The most mature API for the kind that a release serves by default. */
export function bestServed({ group, kind }: ApiType, minor: Minor): BuiltInApi | undefined {
  const served = apisNamed(kind).filter(
    ({ since = 0, removed = Infinity, isOptIn }) => since <= minor && minor < removed && !isOptIn,
  );
  return served.find((api) => api.group === group) ?? served[0];
}

/** The fix for an API that is going or gone, on a release that has its successor. */
export function migration(type: ApiType, minor: Minor): string {
  if (type.kind === "PodSecurityPolicy") return "remove it, and use Pod Security admission labels on namespaces.";
  const successor = bestServed(type, minor);
  if (!successor) return "remove the object, or move to the API that the Kubernetes release notes name.";
  const change = successor.version === "v1" ? MIGRATIONS[type.kind] : undefined;
  return `use ${successor.apiVersion}${change ? `, and ${change}` : ""}.`;
}

/** The second line of a message about an API that the cluster lacks, in the words of the client's error. */
export function notServed({ kind, apiVersion }: ApiType): string {
  return `The deploy would fail (no matches for kind "${kind}" in version "${apiVersion}").`;
}

/** Orders versions as Kubernetes does: v2, v1, v2beta2, v1beta1, v1alpha1. */
function maturity(version: string): number {
  const [, major, stage = "", minor = 0] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(version) ?? [];
  return ["alpha", "beta", ""].indexOf(stage) * 10_000 + Number(major) * 100 + Number(minor);
}

const byName = lazy(() => {
  const all = Object.entries(apis().kinds).flatMap(([key, { versions }]) => {
    const [group = "", kind = ""] = key.split("/");
    return Object.entries(versions).map(([version, lifecycle]): BuiltInApi => {
      return { group, version, apiVersion: group ? `${group}/${version}` : version, kind, ...lifecycle };
    });
  });
  all.sort((a, b) => maturity(b.version) - maturity(a.version));
  return groupBy(all, ({ kind }) => kind.toLowerCase());
});
