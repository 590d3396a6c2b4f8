import { cached } from "../../../core/cache";
import { groupBy } from "../../../core/collections";
import type { Resource } from "../../../core/graph/resource";
import { resourceType } from "../../../core/graph/resource-type";
import type { Stack } from "../../../core/graph/stack";
import { semver } from "../../../core/libraries";
import { table } from "../../../core/table";
import type { ApiType } from "../objects/kinds";

export interface OperatorApi {
  readonly apiVersions: readonly string[];
  readonly kinds?: readonly string[];
  /** Releases of the chart. */
  readonly since?: string;
  readonly removed?: string;
  /** What replaces a removed version. */
  readonly use?: string;
}

export interface Operator {
  readonly name: string;
  /** A pattern for the chart's repository, a slash and its name. */
  readonly chart: string;
  /** The defaults of the chart values that decide what its CRDs serve, by path. */
  readonly defaults?: Readonly<Record<string, boolean>>;
  /** The chart's CRDs belong to another project, and often come from elsewhere. */
  readonly sharesDefinitions?: boolean;
  readonly apis: readonly OperatorApi[];
}

/** A field that an API version lacks, unless it names a value that was dropped, a requirement or a pattern. */
interface FieldChange {
  readonly path: string;
  readonly value?: string;
  readonly isRequired?: boolean;
  /** What every release of the API version accepts. */
  readonly pattern?: string;
  readonly fix: string;
}

export const operatorFacts = table<{
  operators: readonly Operator[];
  /** By "apiVersion kind". */
  fields: Readonly<Record<string, readonly FieldChange[]>>;
}>("kubernetes-operators");

/** Keeps the patterns fast on any input. */
const LONGEST_ADDRESS = 200;

const helmChart = resourceType(
  "kubernetes:helm.sh/v3:Release",
  "kubernetes:helm.sh/v3:Chart",
  "kubernetes:helm.sh/v4:Chart",
);

export function operatorApiOf({ apiVersion, kind }: ApiType): { operator: Operator; api: OperatorApi } | undefined {
  for (const operator of operatorFacts().operators) {
    const api = operator.apis.find(
      ({ apiVersions, kinds }) => apiVersions.includes(apiVersion) && (kinds?.includes(kind) ?? true),
    );
    if (api) return { operator, api };
  }
  return undefined;
}

/** The stack's releases and charts of the operator, whichever cluster they go to. */
export function chartsOf(stack: Stack, operator: Operator): readonly Resource[] {
  return chartsByOperator(stack).get(operator) ?? [];
}

/** The version that a release or chart pins. Undefined where it is unset, unknown or a range. */
export function releaseOf(chart: Resource): string | undefined {
  return /^v?(\d{1,6}\.\d{1,6}\.\d{1,6})(?:$|[-+])/.exec(chart.inputs.get("version").string() ?? "")?.[1];
}

/** Undefined where there is no such release, or the chart's version is unknown or a range. */
export function isBefore(chart: Resource, release: string | undefined): boolean | undefined {
  if (release === undefined) return undefined;
  if (chart.inputs.get("version").isEmpty) return false;
  const own = semver().coerce(releaseOf(chart));
  return own ? semver().lt(own, release) : undefined;
}

/** Whether the stack has a release that may be any operator's, because its chart or repository is unknown. */
export const hasUnknownChart = cached((stack: Stack) =>
  stack.all(helmChart).some((chart) => !chart.isComponent && addressOf(chart) === undefined),
);

const chartsByOperator = cached((stack: Stack) =>
  groupBy(stack.all(helmChart), (chart) => {
    // A chart in a local folder may be anyone's.
    if (/^[./]/.test(chart.inputs.get("chart").string() ?? "")) return undefined;
    return operatorFacts().operators.find((operator) => new RegExp(operator.chart).test(addressOf(chart) ?? ""));
  }),
);

function addressOf({ inputs }: Resource): string | undefined {
  const places = [inputs.get("repositoryOpts", "repo"), inputs.get("fetchOpts", "repo"), inputs.get("repo")];
  const chart = inputs.get("chart").string();
  if (chart === undefined || places.some((place) => place.isUnknown)) return undefined;
  return `${places.map((place) => place.string() ?? "").join("")}/${chart}`.slice(-LONGEST_ADDRESS);
}
