import type { KubeServer } from "./server";

export interface ServedKind {
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespaced: boolean;
  /** The path of its collection, in the default namespace if it has one. */
  readonly collection: string;
}

interface Groups {
  groups: { versions: { groupVersion: string }[] }[];
}

interface Resources {
  resources: { name: string; kind: string; namespaced: boolean }[];
}

/** Every kind that the server serves, without subresources. */
export async function discover(server: KubeServer): Promise<ServedKind[]> {
  const { groups } = (await server.call<Groups>("GET", "/apis")).body;
  const apiVersions = ["v1", ...groups.flatMap(({ versions }) => versions.map(({ groupVersion }) => groupVersion))];
  const served: ServedKind[] = [];
  for (const apiVersion of apiVersions.sort()) {
    const root = apiVersion === "v1" ? "/api/v1" : `/apis/${apiVersion}`;
    for (const { name, kind, namespaced } of (await server.call<Resources>("GET", root)).body.resources) {
      const collection = `${root}${namespaced ? "/namespaces/default" : ""}/${name}`;
      if (!name.includes("/")) served.push({ apiVersion, kind, namespaced, collection });
    }
  }
  return served;
}
