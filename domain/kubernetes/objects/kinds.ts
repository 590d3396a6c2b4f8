import type { input } from "@pulumi/kubernetes/types";
import type { Resource } from "../../../core/graph/resource";
import { type ResourceType, typesWhere } from "../../../core/graph/resource-type";

export interface ApiType {
  /** Empty for the core group. */
  readonly group: string;
  readonly version: string;
  readonly apiVersion: string;
  /** Without the `Patch` of a Patch resource. */
  readonly kind: string;
}

export interface KubernetesObject {
  apiVersion: string;
  kind: string;
  metadata: input.meta.v1.ObjectMeta;
}

// The provider's own components and Helm releases have tokens of the same form, but are no API objects.
const OBJECT_TOKEN = /^kubernetes:(?!helm\.sh\/|yaml\b|kustomize\b)(?:([^/:]*)\/)?([^/:]+):([^:]+)$/;

/** Every Kubernetes API object, built in or custom, Patch resources included. */
export const kubernetesObject = typesWhere<KubernetesObject>("every Kubernetes object", (token) =>
  OBJECT_TOKEN.test(token),
);

/** The named kinds of one API group, in every version, with their Patch resources. Write "" for the core group. */
export function kinds<Args>(group: string, ...names: string[]): ResourceType<Args> {
  const tokenGroup = group === "" ? "(?:core/)?" : `${group.replaceAll(".", "\\.")}/`;
  const pattern = new RegExp(`^kubernetes:${tokenGroup}[^/:]+:(?:${names.join("|")})(?:Patch)?$`);
  return { labels: names.map((name) => (group ? `${name}.${group}` : name)), matches: (token) => pattern.test(token) };
}

/** Read from the type token, so it is known even when the inputs are not. */
export function apiTypeOf(object: Resource): ApiType {
  const [, tokenGroup = "", version = "", name = ""] = OBJECT_TOKEN.exec(object.type) ?? [];
  const group = tokenGroup === "core" ? "" : tokenGroup;
  const kind = object.isPatch ? name.slice(0, -"Patch".length) : name;
  return { group, version, apiVersion: group ? `${group}/${version}` : version, kind };
}
