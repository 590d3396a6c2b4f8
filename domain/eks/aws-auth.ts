// The aws-auth ConfigMap, as aws-iam-authenticator reads it (pkg/mapper/configmap).
import type { input } from "@pulumi/kubernetes/types";
import { cached } from "../../core/cache";
import type { Resource } from "../../core/graph/resource";
import type { Field } from "../../core/values/field";
import { isMap } from "../../core/values/value";
import { type ParsedYaml, parseYamlText } from "../../core/values/yaml-text";
import { namespaceOf } from "../kubernetes/objects/naming";

export type ConfigMap = Resource<input.core.v1.ConfigMap>;

export interface MappingList {
  readonly key: "mapRoles" | "mapUsers";
  readonly arnKey: "rolearn" | "userarn";
  /** The input that holds the text. */
  readonly field: Field;
  readonly parsed: ParsedYaml;
  /** Undefined unless the text is a list, or empty. */
  readonly mappings: Field[] | undefined;
}

export const AUTH_CONFIGMAP = "https://docs.aws.amazon.com/eks/latest/userguide/auth-configmap.html";

const LISTS = [
  { key: "mapRoles", arnKey: "rolearn" },
  { key: "mapUsers", arnKey: "userarn" },
] as const;

export function isAwsAuth(object: ConfigMap): boolean {
  return object.inputs.get("metadata", "name").is("aws-auth") && namespaceOf(object) === "kube-system";
}

/** The lists whose text is known. None unless the ConfigMap is aws-auth. */
export const mappingLists = cached((object: ConfigMap): MappingList[] =>
  (isAwsAuth(object) ? LISTS : []).flatMap(({ key, arnKey }) => {
    const field = object.inputs.get("data").get(key);
    const text = field.string();
    if (text === undefined) return [];
    const parsed = parseYamlText(text);
    const mappings = "value" in parsed ? field.holding(parsed.value || []).list() : undefined;
    return [{ key, arnKey, field, parsed, mappings }];
  }),
);

/** A field of a mapping. Go matches keys in any case, and the text is whole even in a Patch. */
export function settingOf(mapping: Field, key: string): Field {
  const found = mapping.entries().find(([name]) => name.toLowerCase() === key);
  return found?.[1] ?? (isMap(mapping.raw) ? mapping.get(key).holding(undefined) : mapping.get(key));
}

/** A role's ARN as the authenticator sees its sessions: with no path, and in any case. */
export function canonicalArn(arn: string): string {
  const parts = arn.toLowerCase().split("/");
  return parts.length > 2 ? `${parts[0]}/${parts.at(-1)}` : parts.join("/");
}
