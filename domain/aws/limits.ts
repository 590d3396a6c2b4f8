// The table of simple limits on single inputs, data/aws-limits.json.
import { lazy } from "../../core/cache";
import { append } from "../../core/collections";
import { table } from "../../core/table";
import type { Field } from "../../core/values/field";
import type { written } from "./component-argument";

/** Both ends are allowed. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

export interface Limit {
  /** Keys joined by dots. `[]` after a key stands for each element of a list, `{}` for each value of a map. */
  readonly path: string;
  readonly length?: Bounds;
  readonly range?: Bounds;
  /** Of a list's different elements. */
  readonly count?: Bounds;
  /** The name of one of the table's forms. */
  readonly form?: string;
  /** A set of values that AWS will not extend. */
  readonly oneOf?: readonly string[];
  /** A set that AWS may extend: only another spelling of a member is refused. */
  readonly spelling?: readonly string[];
  /** AWS makes such resources itself, so an imported one may break the limit. */
  readonly isForNewOnly?: boolean;
  /** Words of the real error. */
  readonly error?: string;
  readonly argument?: Parameters<typeof written>[1];
}

interface Form {
  readonly pattern: string;
  /** Follows "must be". */
  readonly wants: string;
}

interface LimitsTable {
  readonly forms: Readonly<Record<string, Form>>;
  readonly groups: readonly { types: readonly string[]; source: string; limits: readonly Limit[] }[];
}

export const limitsTable = table<LimitsTable>("aws-limits");

export const limitsByType = lazy(() => {
  const index = new Map<string, Limit[]>();
  for (const { types, limits } of limitsTable().groups) {
    for (const type of types) for (const limit of limits) append(index, type, limit);
  }
  return index;
});

/** `a[].b` gives `a`, `[]` and `b`. */
export function stepsOf(path: string): string[] {
  return path.match(/\w+|\[\]|\{\}/g) ?? [];
}

/** The fields at a path in the table's notation. */
export function fieldsAt(root: Field, path: string): Field[] {
  const follow = (field: Field, step: string): Field[] => {
    if (step === "[]") return field.items();
    return step === "{}" ? field.entries().map(([, value]) => value) : [field.get(step)];
  };
  return stepsOf(path).reduce((fields, step) => fields.flatMap((field) => follow(field, step)), [root]);
}
