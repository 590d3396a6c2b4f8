import { lazy } from "../../../core/cache";
import { table } from "../../../core/table";
import type { Minor } from "../../../core/values/kubernetes-version";
import type { ApiType } from "../objects/kinds";

/** When one version of a kind is served. Past the table's newest release, `since` is a lower bound and `removed` a plan. */
export interface Lifecycle {
  readonly since?: Minor;
  readonly deprecated?: Minor;
  readonly removed?: Minor;
  /** Served only if the cluster's operator switches it on. */
  readonly isOptIn?: true;
}

export interface BuiltInKind {
  readonly namespaced?: boolean;
  readonly versions: Readonly<Record<string, Lifecycle>>;
}

interface Apis {
  /** The newest release that the table was read from. */
  readonly newest: Minor;
  /** By "group/kind". */
  readonly kinds: Readonly<Record<string, BuiltInKind>>;
}

type GroupKind = Pick<ApiType, "group" | "kind">;

export const apis = table<Apis>("kubernetes-apis");

export const builtInGroups = lazy(() => new Set(Object.keys(apis().kinds).map((key) => key.split("/")[0])));

/** Whether some release of Kubernetes serves the kind in this group, in any version. */
export function isBuiltIn({ group, kind }: GroupKind): boolean {
  return `${group}/${kind}` in apis().kinds;
}

/** Undefined for a kind that is not built in, or is newer than the table. */
export function isNamespaced({ group, kind }: GroupKind): boolean | undefined {
  return apis().kinds[`${group}/${kind}`]?.namespaced;
}
