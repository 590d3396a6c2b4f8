import { table } from "../../../core/table";
import type { Minor } from "../../../core/values/kubernetes-version";

/** A scalar's name such as "int32", "any", the name of an `ObjectType`, or a list or map of one of those. */
export type FieldType = string | { readonly list: FieldType } | { readonly map: FieldType };

export interface ObjectType {
  readonly fields: Readonly<Record<string, FieldType>>;
  /** The fields that the server refuses to find absent. */
  readonly required?: readonly string[];
  /** The first release that has the field. Past the newest release in the tables, it is only a lower bound. */
  readonly since?: Readonly<Record<string, Minor>>;
}

interface Schemas {
  /** The name of each kind's type, by "apiVersion kind". */
  readonly roots: Readonly<Record<string, string>>;
  readonly types: Readonly<Record<string, ObjectType>>;
}

export const schemas = table<Schemas>("kubernetes-schemas");

/** The first release in which a field's feature gate is on by default, by type and field. */
export const featureGates = table<{ enabledIn: Record<string, Record<string, Minor>> }>("kubernetes-feature-gates");

/** The type at the bottom of any lists and maps. */
export function innerType(type: FieldType): string {
  if (typeof type === "string") return type;
  return innerType("list" in type ? type.list : type.map);
}

/** `core.v1.PodSpec` is "PodSpec" to a user. */
export function typeLabel(name: string): string {
  return name.slice(name.lastIndexOf(".") + 1);
}
