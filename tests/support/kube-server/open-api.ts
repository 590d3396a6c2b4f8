import type { FieldType } from "../../../domain/kubernetes/schema/types";
import type { KubeServer } from "./server";

interface Schema {
  $ref?: string;
  type?: string;
  format?: string;
  items?: Schema;
  additionalProperties?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  "x-kubernetes-group-version-kind"?: { group: string; version: string; kind: string }[];
}

export interface Definition {
  readonly fields: Record<string, FieldType>;
  /** As the schema says, which is not always what the server demands. */
  readonly required: readonly string[];
}

export interface OpenApi {
  readonly definitions: ReadonlyMap<string, Definition>;
  /** The name of each kind's definition, by "apiVersion kind". */
  readonly roots: ReadonlyMap<string, string>;
}

const SPECIAL_TYPES: Readonly<Record<string, FieldType>> = {
  Quantity: "quantity",
  IntOrString: "int-or-string",
  Time: "time",
  MicroTime: "micro-time",
};

/** The provider removes these before it sends an object. */
const READ_ONLY_METADATA =
  /^(creationTimestamp|deletionGracePeriodSeconds|deletionTimestamp|generation|managedFields|resourceVersion|uid)$/;

/** `io.k8s.api.core.v1.Pod` becomes `core.v1.Pod`, which is its name in the Pulumi SDK too. */
export function shortName(definition: string): string {
  return definition.split(".").slice(-3).join(".");
}

export async function readOpenApi(server: KubeServer): Promise<OpenApi> {
  const all = (await server.call<{ definitions: Record<string, Schema> }>("GET", "/openapi/v2")).body.definitions;

  function typeOf({ $ref, type, format, items, additionalProperties }: Schema): FieldType {
    if ($ref) {
      const name = $ref.replace("#/definitions/", "");
      // In a structural schema, the only kind that v1 allows, `items` is always one schema.
      if (name.endsWith(".v1.JSONSchemaPropsOrArray")) return shortName(name).replace("OrArray", "");
      return SPECIAL_TYPES[name.replace(/.*\./, "")] ?? (all[name]?.properties ? shortName(name) : "any");
    }
    if (items) return { list: typeOf(items) };
    if (additionalProperties) return { map: typeOf(additionalProperties) };
    if (type === "integer") return format === "int32" ? "int32" : "int64";
    if (format === "byte") return "base64";
    return type === undefined || type === "object" ? "any" : type;
  }

  const definitions = new Map<string, Definition>();
  const roots = new Map<string, string>();
  for (const [name, schema] of Object.entries(all)) {
    const kinds = schema["x-kubernetes-group-version-kind"] ?? [];
    const isUnread = (field: string): boolean =>
      name.endsWith(".ObjectMeta") ? READ_ONLY_METADATA.test(field) : kinds.length > 0 && field === "status";
    const fields = Object.entries(schema.properties ?? {}).map(([field, property]): [string, FieldType] => [
      field,
      isUnread(field) ? "any" : typeOf(property),
    ]);
    definitions.set(shortName(name), { fields: Object.fromEntries(fields), required: schema.required ?? [] });
    for (const { group, version, kind } of kinds)
      roots.set(`${group && `${group}/`}${version} ${kind}`, shortName(name));
  }
  return { definitions, roots };
}
