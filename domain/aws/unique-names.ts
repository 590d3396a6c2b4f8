// The AWS resources of which only one can exist under a name.
import { lazy } from "../../core/cache";
import { typesWhere } from "../../core/graph/resource-type";
import { table } from "../../core/table";
import type { written } from "./component-argument";

export interface UniqueName {
  /** Tokens that share one set of names. */
  readonly types: readonly string[];
  /** The input that holds the name. */
  readonly input: string;
  readonly scope: "account" | "region" | "cluster" | "VPC";
  readonly ignoresCase?: boolean;
  /** AWS answers a second request with the same settings as it did the first. */
  readonly isIdempotent?: boolean;
  readonly error: string;
  readonly argument?: Parameters<typeof written>[1];
}

const rows = table<{ names: UniqueName[] }>("aws-unique-names");

/** By type token. */
export const uniqueNames = lazy(
  () => new Map(rows().names.flatMap((row) => row.types.map((type) => [type, row] as const))),
);

export const uniquelyNamed = typesWhere(
  "the types in data/aws-unique-names.json",
  (type) => type.startsWith("aws:") && uniqueNames().has(type),
);
