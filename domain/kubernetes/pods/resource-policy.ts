// What the LimitRanger and ResourceQuota admission plugins demand of a pod's CPU and memory.
import type { input } from "@pulumi/kubernetes/types";
import type { Resource } from "../../../core/graph/resource";
import type { Fault } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { quote } from "../../../core/values/path";
import { allContainers, type Container, podSpecOf } from "../objects/workloads";
import { compareQuantities, parseQuantity } from "../syntax/quantity";

export type LimitRange = Resource<input.core.v1.LimitRange>;
export type ResourceQuota = Resource<input.core.v1.ResourceQuota>;

const RESOURCES = ["cpu", "memory"];
/** The keys of a quota that make every container state an amount. */
const QUOTA_KEYS = RESOURCES.flatMap((name) => [
  { key: name, side: "requests" as const, name },
  { key: `requests.${name}`, side: "requests" as const, name },
  { key: `limits.${name}`, side: "limits" as const, name },
]);

function exceeds(one: Field, other: Field): boolean {
  const [size, bound] = [parseQuantity(one.raw), parseQuantity(other.raw)];
  return size !== undefined && bound !== undefined && compareQuantities(size, bound) > 0;
}

/** A request that is left out takes the value of the limit. */
function amount(container: Field<Container>, side: "requests" | "limits", name: string): Field {
  const own = container.get("resources", side).get(name);
  const limit = container.get("resources", "limits").get(name);
  return own.isAbsent && !limit.isAbsent ? limit : own;
}

export function limitRangeFaults(object: Resource, range: LimitRange): Fault[] {
  const items = range.inputs.get("spec", "limits").items();
  const bounds = items.filter((item) => item.get("type").is("Container"));
  const owner = `of the LimitRange ${quote(range.name)}`;
  const faults: Fault[] = [];
  for (const container of allContainers(podSpecOf(object))) {
    for (const [bound, name] of bounds.flatMap((item) => RESOURCES.map((resource) => [item, resource] as const))) {
      const [request, limit] = [amount(container, "requests", name), amount(container, "limits", name)];
      const tooHigh = [limit, request].find((field) => exceeds(field, bound.get("max").get(name)));
      if (tooHigh) {
        const error = `maximum ${name} usage per Container is`;
        faults.push({ at: tooHigh, problem: `is above the max ${owner}.`, error, fix: "lower it, or raise the max." });
      } else if (exceeds(bound.get("min").get(name), request)) {
        const error = `minimum ${name} usage per Container is`;
        faults.push({ at: request, problem: `is below the min ${owner}.`, error, fix: "raise it, or lower the min." });
      } else if (limit.isAbsent && exceeds(request, bound.get("default").get(name))) {
        const error = `must be less than or equal to ${name} limit`;
        faults.push({ at: request, problem: `is above the default limit ${owner}.`, error, fix: "set a limit too." });
      }
    }
  }
  return faults;
}

/** @param hasDefaults Whether a LimitRange of the stack as given may fill in what a container leaves out. */
export function quotaFaults(object: Resource, quota: ResourceQuota, hasDefaults: boolean): Fault[] {
  const spec = quota.inputs.get("spec");
  const pods = podSpecOf(object);
  if (!spec.get("scopes").isEmpty || !spec.get("scopeSelector").isEmpty || !pods.get("resources").isEmpty) return [];
  const owner = `the ResourceQuota ${quote(quota.name)}`;
  const replicas = object.inputs.get("spec", "replicas");
  const exceeded = (at: Field, key: string): Fault => {
    const problem = `takes this workload alone past the amount of ${key} that ${owner} allows.`;
    return { at, problem, error: "exceeded quota", fix: "lower it, or raise the quota." };
  };
  const faults = exceeds(replicas, spec.get("hard").get("pods")) ? [exceeded(replicas, "pods")] : [];
  for (const { key, side, name } of QUOTA_KEYS) {
    const hard = spec.get("hard").get(key);
    if (!hard.isPresent) continue;
    for (const at of allContainers(pods).map((container) => amount(container, side, name))) {
      if (at.isAbsent && !hasDefaults) {
        const fix = "set it, or give the namespace a LimitRange with defaults.";
        const problem = `is not set, and ${owner} counts ${key}.`;
        faults.push({ at, problem, error: "failed quota", fix, needs: "complete" });
      }
    }
    const containers = pods.each("containers");
    const amounts = containers.map((container) => amount(container, side, name));
    const stated = amounts.find((field) => field.isPresent);
    if (stated && isPast(amounts, replicas.or(1).number() ?? 0, hard)) faults.push(exceeded(stated, key));
  }
  return faults;
}

function isPast(amounts: Field[], replicas: number, hard: Field): boolean {
  const toNumber = ({ raw }: Field): number | undefined => {
    const quantity = parseQuantity(raw);
    return quantity && Number(quantity.digits) * 10 ** quantity.exponent;
  };
  const total = replicas * amounts.reduce((sum, field) => sum + (toNumber(field) ?? 0), 0);
  // The margin absorbs rounding, so that a quota filled exactly passes.
  return total > (toNumber(hard) ?? Infinity) * (1 + 1e-9);
}
