import { lazy } from "../../core/cache";
import { groupBy } from "../../core/collections";
import { typesWhere } from "../../core/graph/resource-type";
import { table } from "../../core/table";

interface Releases {
  /** A row without inputs stands for the whole type. */
  readonly added: { type: string; absentIn: string; presentIn: string; inputs?: string[] }[];
  readonly values: { type: string; absentIn: string; input: string; values: string[] }[];
  readonly removedIn7: { type: string; input: string; successor?: string }[];
}

const releases = table<Releases>("aws-provider-releases");

/** What changed between the releases of the aws provider, by type token. */
export const providerChanges = lazy(() => ({
  added: groupBy(releases().added, ({ type }) => type),
  values: groupBy(releases().values, ({ type }) => type),
  removedIn7: groupBy(releases().removedIn7, ({ type }) => type),
}));

export const versionedType = typesWhere("aws:eks/*, aws:ec2/*, aws:lb/* and aws:autoscaling/*", (token) =>
  /^aws:(eks|ec2|lb|autoscaling)\//.test(token),
);
