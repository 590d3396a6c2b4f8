// References to a pod's own fields and resources, from environment variables and from volumes.
import type { input } from "@pulumi/kubernetes/types";
import type { Report } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { oneOf } from "../../../core/wording";
import { expectChoice, expectChoiceOrEmpty, expectFilled, expectSet } from "../expect";
import { refused, withError } from "../refusal";
import { qualifiedName } from "../syntax/names";
import { compareQuantities, parseQuantity } from "../syntax/quantity";

const IDENTITY = ["metadata.name", "metadata.namespace", "metadata.uid"];
const FIELD_PATHS = {
  env: [
    ...IDENTITY,
    "spec.nodeName",
    "spec.serviceAccountName",
    "status.hostIP",
    "status.hostIPs",
    "status.podIP",
    "status.podIPs",
  ],
  volume: [...IDENTITY, "metadata.labels", "metadata.annotations"],
};
const KNOWN_PATHS = [...FIELD_PATHS.env, "spec.restartPolicy", "spec.schedulerName", "status.phase"];
const RESOURCES = ["limits", "requests"].flatMap((side) =>
  ["cpu", "memory", "ephemeral-storage"].map((name) => `${side}.${name}`),
);
const CPU_DIVISORS = ["1", "1m"];
const BYTE_DIVISORS = ["1", "1k", "1M", "1G", "1T", "1P", "1E", "1Ki", "1Mi", "1Gi", "1Ti", "1Pi", "1Ei"];

export function expectFieldRef(
  reference: Field<input.core.v1.ObjectFieldSelector>,
  report: Report,
  place: "env" | "volume",
): void {
  if (!reference.isPresent) return;
  const field = reference.get("fieldPath");
  const path = field.string();
  expectChoiceOrEmpty(reference.get("apiVersion"), withError("unsupported pod version", report), ["v1"]);
  expectFilled(field, report);
  if (!path || FIELD_PATHS[place].includes(path) || isLabelOrAnnotation(path)) return;
  // An old spelling of spec.nodeName that the server still converts.
  if (place === "env" && path === "spec.host") return;
  const isKnown = KNOWN_PATHS.some((known) => known.toLowerCase() === path.toLowerCase());
  report({
    at: field,
    problem: `is not a pod field that ${place === "env" ? "an environment variable" : "a volume"} can expose.`,
    consequence: refused(
      [...KNOWN_PATHS, ...FIELD_PATHS.volume].includes(path) ? "Unsupported value" : "Invalid value",
    ),
    fix: `use ${oneOf([...FIELD_PATHS[place], "metadata.labels['KEY']", "metadata.annotations['KEY']"])}.`,
    doubt: !isKnown && /^(spec|status)\.[a-zA-Z]+$/.test(path) && "a newer release may expose the field.",
  });
}

function isLabelOrAnnotation(path: string): boolean {
  const [, map, key = ""] = /^metadata\.(labels|annotations)\['(.*)'\]$/.exec(path) ?? [];
  return qualifiedName.accepts(map === "annotations" ? key.toLowerCase() : key);
}

export function expectResourceFieldRef(reference: Field<input.core.v1.ResourceFieldSelector>, report: Report): void {
  const resource = reference.get("resource");
  const name = resource.string();
  if (reference.isPresent && resource.isAbsent) expectSet(resource, report, `use ${oneOf(RESOURCES)}.`);
  if (name === undefined) return;
  if (!/^(limits|requests)\.hugepages-/.test(name)) expectChoice(resource, report, RESOURCES);

  const divisor = parseQuantity(reference.get("divisor").raw);
  if (!divisor || divisor.digits === 0n) return;
  const allowed = name.endsWith(".cpu") ? CPU_DIVISORS : BYTE_DIVISORS;
  if (allowed.map(parseQuantity).some((unit) => unit && compareQuantities(unit, divisor) === 0)) return;
  report({
    at: reference.get("divisor"),
    problem: "is not a unit of this resource.",
    consequence: refused("only divisor's values"),
    fix: `use ${oneOf(allowed)}.`,
  });
}
