// The schema calls many fields required that the server defaults or never checks, so the server is asked about each.
import { type FieldType, innerType } from "../../../domain/kubernetes/schema/types";
import type { ServedKind } from "../../../tests/support/kube-server/discovery";
import type { OpenApi } from "../../../tests/support/kube-server/open-api";
import type { KubeServer } from "../../../tests/support/kube-server/server";

/** One way to reach a definition from the top of an object. */
interface Place {
  readonly definition: string;
  readonly collection: string;
  readonly embed: (value: object) => object;
}

interface Refusal {
  details?: { causes?: { field?: string; reason?: string }[] };
}

/** Like ephemeral containers, their samples are refused before the server looks inside, which would hide a demand. */
const UNPROBED_GROUPS = /^(authorization|resource)\.k8s\.io\//;

const SAMPLES: Readonly<Record<string, unknown>> = {
  string: "a",
  boolean: true,
  base64: "YQ==",
  time: "2020-01-01T00:00:00Z",
  "micro-time": "2020-01-01T00:00:00.000000Z",
  any: {},
};

/** For each definition, the fields whose absence the server refuses wherever the definition is used. */
export async function demandedFields(
  server: KubeServer,
  { definitions, roots }: OpenApi,
  kinds: readonly ServedKind[],
): Promise<Map<string, string[]>> {
  /** What the schema requires, and the optional parents that hold such fields in a workload. */
  function candidates(name: string): string[] {
    const { fields = {}, required = [] } = definitions.get(name) ?? {};
    const parents = ["spec", "template"].filter(
      (field) => fields[field] && candidates(innerType(fields[field])).length,
    );
    return [...new Set([...required, ...parents])].sort();
  }

  function sample(type: FieldType): unknown {
    if (typeof type !== "string") return wrap(type, sample(innerType(type)));
    return definitions.has(type) ? sampleObject(type) : (SAMPLES[type] ?? 1);
  }

  function sampleObject(name: string): object {
    const fields = Object.entries(definitions.get(name)?.fields ?? {});
    const wanted = fields.filter(([field]) => candidates(name).includes(field));
    return Object.fromEntries(wanted.map(([field, type]) => [field, sample(type)]));
  }

  async function causes({ collection, embed }: Place, value: object): Promise<string[]> {
    const { body } = await server.call<Refusal>("POST", `${collection}?dryRun=All`, embed(value));
    return (body.details?.causes ?? []).map(({ field, reason }) => `${field} ${reason}`);
  }

  async function demands(place: Place, field: string): Promise<boolean> {
    const type = definitions.get(place.definition)?.fields[field];
    // Absent reads as false, which can be wrong only beside other values.
    if (type === undefined || type === "boolean") return false;
    const whole = sampleObject(place.definition);
    const before = await causes(place, whole);
    const after = await causes(place, { ...whole, [field]: undefined });
    return after.some((cause) => !before.includes(cause) || cause.includes(`.${field} `));
  }

  // Breadth first, and once through each field, so that a pod spec is judged in a Pod.
  const places = kinds.flatMap(({ apiVersion, kind, collection }): Place[] => {
    const definition = roots.get(`${apiVersion} ${kind}`);
    const embed = (value: object): object => ({ apiVersion, kind, metadata: { name: "a" }, ...value });
    return definition && !UNPROBED_GROUPS.test(apiVersion) ? [{ definition, collection, embed }] : [];
  });
  const demanded = new Map<string, string[]>();
  for (const place of places) {
    const { definition, collection } = place;
    const standing = demanded.get(definition);
    const confirmed: string[] = [];
    for (const field of standing ?? candidates(definition)) if (await demands(place, field)) confirmed.push(field);
    demanded.set(definition, confirmed);
    if (standing) continue;
    for (const [field, type] of Object.entries(definitions.get(definition)?.fields ?? {})) {
      if (!definitions.has(innerType(type)) || field === "ephemeralContainers") continue;
      const embed = (value: object): object => place.embed({ ...sampleObject(definition), [field]: wrap(type, value) });
      places.push({ definition: innerType(type), collection, embed });
    }
  }
  return demanded;
}

function wrap(type: FieldType, value: unknown): unknown {
  if (typeof type === "string") return value;
  return "list" in type ? [wrap(type.list, value)] : { a: wrap(type.map, value) };
}
