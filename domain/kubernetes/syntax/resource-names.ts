// The names and amounts of resources, as quotas, limit ranges, autoscalers and runtime classes state them.
import type { Report, Syntax } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { refused } from "../refusal";
import { qualifiedName } from "./names";
import { parseQuantity } from "./quantity";

export const COMPUTE_QUOTAS = ["cpu", "memory"].flatMap((name) => [name, `requests.${name}`, `limits.${name}`]);
export const COUNT_QUOTAS = [
  "pods",
  "services",
  "services.nodeports",
  "services.loadbalancers",
  "replicationcontrollers",
  "resourcequotas",
  "secrets",
  "configmaps",
  "persistentvolumeclaims",
];
const STORAGE_QUOTAS = [
  "requests.storage",
  "ephemeral-storage",
  "requests.ephemeral-storage",
  "limits.ephemeral-storage",
];

export function isStandardQuota(name: string): boolean {
  return (
    [...COMPUTE_QUOTAS, ...COUNT_QUOTAS, ...STORAGE_QUOTAS].includes(name) || /^(requests\.)?hugepages-/.test(name)
  );
}

/** A resource that Kubernetes does not define, such as `nvidia.com/gpu`. It comes in whole units. */
export function isExtendedResource(name: string): boolean {
  return name.includes("/") && !name.includes("kubernetes.io/") && !name.startsWith("requests.");
}

export const quotaResource: Syntax = {
  name: "a standard resource for quota",
  rule: "a name such as requests.cpu, limits.memory, pods, count/deployments.apps or requests.nvidia.com/gpu",
  accepts: (name) => qualifiedName.accepts(name) && (name.includes("/") || isStandardQuota(name)),
};

export const containerResource: Syntax = {
  name: "a standard resource for containers",
  rule: "cpu, memory, ephemeral-storage, hugepages-<size> or a name with a domain, such as nvidia.com/gpu",
  accepts: (name) =>
    qualifiedName.accepts(name) &&
    (/^(cpu|memory|ephemeral-storage|hugepages-.*)$/.test(name) ||
      name.includes("kubernetes.io/") ||
      isExtendedResource(name)),
};

export function expectAmount(field: Field, report: Report, least: "zero" | "above zero"): void {
  const digits = parseQuantity(field.raw)?.digits;
  if (digits === undefined || digits > 0n || (digits === 0n && least === "zero")) return;
  report({
    at: field,
    problem: digits === 0n ? "is zero." : "is negative.",
    consequence: refused("Invalid value"),
    fix: least === "zero" ? "use an amount of zero or more." : "use an amount above zero.",
  });
}
