// Asks a real API server whether an object would deploy.
import { isIPv4 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Answer, KubeServer } from "../../support/kube-server/server";
import { childrenOf } from "./controllers";
import { get, isMap, type KubeObject, listAt, textAt } from "./objects";

const CONCURRENCY = 8;
const DRY_RUN = "dryRun=All&fieldValidation=Strict&fieldManager=oracle";
const APPLY = "application/apply-patch+yaml";
const ALREADY_EXISTS = 409;
const NAMESPACES = "/api/v1/namespaces";
const PRIORITY_CLASSES = "/apis/scheduling.k8s.io/v1/priorityclasses";
const RUNTIME_CLASSES = "/apis/node.k8s.io/v1/runtimeclasses";
const SERVICE_PREFIX = "10.96";
const POLL_MS = 50;
const POLLS = 400;

/** Refusals that depend on this server's address range. Dry runs hold no port, so a port in use is a real fault. */
const ARTEFACT = /failed to allocate IP|not configured on this cluster/;

interface Discovery {
  resources?: { name: string; kind: string; namespaced: boolean }[];
}

export class Oracle {
  private readonly discovered = new Map<string, Promise<Answer<Discovery>>>();
  private readonly provided = new Map<string, Promise<unknown>>();

  constructor(private readonly server: KubeServer) {}

  /** Why the server refuses a create, a server-side apply or what the object's controller would make, if it does. */
  async refusal(object: KubeObject, { isChild = false } = {}): Promise<string | undefined> {
    const collection = await this.collectionOf(object);
    if (!collection) return `${object.apiVersion} ${object.kind} is not served`;
    await this.provideFor(object);
    const created = await this.server.call<KubeObject>("POST", `${collection}?${DRY_RUN}`, adapted(object));
    // The server validates before it looks for an object of the same name.
    if (created.status === ALREADY_EXISTS) return undefined;
    if (created.status !== 201) return reasonOf(created);

    const name = textAt(object, "metadata.name");
    if (name && !isChild) {
      const path = `${collection}/${encodeURIComponent(name)}?${DRY_RUN}`;
      const applied = await this.server.call("PATCH", path, adapted(object), APPLY);
      if (applied.status >= 300) return reasonOf(applied);
    }
    for (const child of childrenOf(created.body)) {
      const reason = await this.refusal(child, { isChild: true });
      if (reason) return `its ${child.kind}: ${reason}`;
    }
    return undefined;
  }

  /** Really creates a CRD, and waits until it is served. */
  async install(crd: KubeObject): Promise<void> {
    const stored = await this.server.call("POST", `${await this.collectionOf(crd)}`, crd);
    if (stored.status !== 201) throw new Error(`Could not install a CRD: ${reasonOf(stored)}`);
    for (const { name } of listAt(crd, "spec.versions").filter(({ served }) => served)) {
      const apiVersion = `${textAt(crd, "spec.group")}/${name}`;
      await until(async () => {
        this.discovered.delete(apiVersion);
        return (await this.collectionOf({ apiVersion, kind: textAt(crd, "spec.names.kind") })) !== undefined;
      });
    }
  }

  private async collectionOf(object: KubeObject): Promise<string | undefined> {
    const { apiVersion, kind } = object;
    const root = apiVersion === "v1" ? "/api/v1" : `/apis/${encodeURI(apiVersion)}`;
    const discovery = this.discovered.get(apiVersion) ?? this.server.call<Discovery>("GET", root);
    this.discovered.set(apiVersion, discovery);
    const resource = (await discovery).body.resources?.find((row) => row.kind === kind && !row.name.includes("/"));
    if (!resource) return undefined;
    const namespace = encodeURIComponent(textAt(object, "metadata.namespace") || "default");
    return resource.namespaced ? `${root}/namespaces/${namespace}/${resource.name}` : `${root}/${resource.name}`;
  }

  /** Creates what a real cluster might hold already. What cannot be created, no cluster holds. */
  private async provideFor(object: KubeObject): Promise<void> {
    await this.provide(NAMESPACES, textAt(object, "metadata.namespace"), {});
    if (object.kind !== "Pod") return;
    await this.provide(PRIORITY_CLASSES, textAt(object, "spec.priorityClassName"), { value: 0 });
    await this.provide(RUNTIME_CLASSES, textAt(object, "spec.runtimeClassName"), { handler: "runc" });
  }

  private async provide(collection: string, name: string, fields: object): Promise<void> {
    const key = `${collection}/${name}`;
    const create = async () => {
      const { status } = await this.server.call("POST", collection, { metadata: { name }, ...fields });
      if (status !== 201 || collection !== PRIORITY_CLASSES) return;
      // Admission reads priority classes from a cache that lags.
      const spec = { priorityClassName: name, containers: [{ name: "probe", image: "probe" }] };
      const pods = `${NAMESPACES}/default/pods?${DRY_RUN}`;
      await until(
        async () => (await this.server.call("POST", pods, { metadata: { name: "probe" }, spec })).status === 201,
      );
    };
    if (name && !this.provided.has(key)) this.provided.set(key, create());
    await this.provided.get(key);
  }
}

/** `map`, with a few calls under way at a time. */
export async function concurrently<In, Out>(items: readonly In[], task: (item: In, index: number) => Promise<Out>) {
  const results: Out[] = [];
  const queue = items.entries();
  const work = async () => {
    for (const [index, item] of queue) results[index] = await task(item, index);
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, work));
  return results;
}

/** Makes up for what the test server lacks: the plugin that gives a Pod its account, and the cluster's own range. */
function adapted(object: KubeObject): KubeObject {
  const { kind, spec } = object;
  if (!isMap(spec)) return object;
  if (kind === "Pod" && (spec.serviceAccountName ?? "") === "" && !spec.serviceAccount) {
    return { ...object, spec: { ...spec, serviceAccountName: "default" } };
  }
  if (kind !== "Service") return object;
  const moved = (ip: unknown) => (typeof ip === "string" && isIPv4(ip) ? ip.replace(/^\d+\.\d+/, SERVICE_PREFIX) : ip);
  const clusterIPs = Array.isArray(spec.clusterIPs) ? spec.clusterIPs.map(moved) : spec.clusterIPs;
  return { ...object, spec: { ...spec, clusterIP: moved(spec.clusterIP), clusterIPs } };
}

function reasonOf({ status, body }: Answer<unknown>): string | undefined {
  const message = textAt(body, "message") || String(body);
  if (status === 429 || status > 500) throw new Error(`The server gave no verdict (${status}): ${message}`);
  const causes = listAt(body, "details.causes").map((cause) => `${get(cause, "field")}: ${get(cause, "message")}`);
  return (causes.length > 0 ? causes : [message]).find((cause) => !ARTEFACT.test(cause));
}

async function until(isDone: () => Promise<boolean>): Promise<void> {
  for (let poll = 0; poll < POLLS; poll++) {
    if (await isDone()) return;
    await sleep(POLL_MS);
  }
  throw new Error("The server did not take up a change in time.");
}
