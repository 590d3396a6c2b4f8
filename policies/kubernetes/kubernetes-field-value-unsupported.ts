import type { Resource } from "../../core/graph/resource";
import { anyOf } from "../../core/graph/resource-type";
import { stackRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { formatMinor, type Minor } from "../../core/values/kubernetes-version";
import { destinationOf } from "../../domain/eks/objects/destination";
import type { VersionRange } from "../../domain/eks/versions";
import { nameOf } from "../../domain/kubernetes/objects/naming";
import { service } from "../../domain/kubernetes/objects/services";
import { allContainers, podSpecOf, statefulSet, workload } from "../../domain/kubernetes/objects/workloads";
import { dnsLabel } from "../../domain/kubernetes/syntax/names";

/** A value that older servers refuse. */
interface Relaxed {
  readonly field: Field;
  readonly problem: string;
  /** The first release that does not refuse it. Undefined while it is an alpha feature. */
  readonly since?: Minor;
  readonly error: string;
  readonly fix: string;
}

/** Earlier releases drop a container's restart policy. */
const FIRST_WITH_SIDECARS = 29;

export const kubernetesFieldValueUnsupported = stackRule({
  name: "kubernetes-field-value-unsupported",
  summary: "A value that only newer Kubernetes releases accept must not go to an older cluster.",
  level: "mandatory",
  stage: "deploy",
  source: "https://github.com/kubernetes/kubernetes/blob/v1.37.3/pkg/features/kube_features.go",
  fix: "Use the stricter form, or upgrade the cluster.",
  notes:
    "It blocks only when the cluster's version is known. An alpha feature, which a cluster may turn on, gets an advisory.",
  reads: anyOf(workload, service),
  check(object, report, stack) {
    const { versions } = destinationOf(stack, object);
    if (!versions) return;
    for (const { field, problem, since, error, fix } of service.matches(object.type)
      ? inService(object)
      : inWorkload(object, versions)) {
      if (versions.min >= (since ?? Infinity)) continue;
      const when = since
        ? `Kubernetes refuses that before ${formatMinor(since)}, and ${versions.basis}`
        : "That needs an alpha feature gate";
      const isCertain = since !== undefined && versions.max < since;
      report({
        at: field,
        problem: `${problem}. ${when}.`,
        consequence: `${isCertain ? "The API server" : "An API server that lacks the feature"} would refuse the object at deploy ("${error}").`,
        fix,
        doubt: !isCertain && "the failure is not certain.",
      });
    }
  },
});

function* inService(object: Resource): Generator<Relaxed> {
  const name = nameOf(object);
  if (!name || !/^\d/.test(name.text) || !dnsLabel.accepts(name.text)) return;
  const fix = "start the Service's name with a letter.";
  yield {
    field: name.field,
    problem: "starts with a digit",
    since: 36,
    error: "a DNS-1035 label must consist of",
    fix,
  };
}

function* inWorkload(object: Resource, versions: VersionRange): Generator<Relaxed> {
  const spec = podSpecOf(object);
  if (versions.min >= FIRST_WITH_SIDECARS) yield* inRestartPolicies(object);
  for (const container of allContainers(spec)) {
    for (const field of container
      .get("env")
      .items()
      .map((variable) => variable.get("name"))) {
      if (!field.string() || /^[-._a-zA-Z][-._a-zA-Z0-9]*$/.test(field.string() ?? "")) continue;
      const fix = 'use letters, digits, "_", "-" and ".", and no digit at the start.';
      yield {
        field,
        problem: "has an unusual character",
        since: 32,
        error: "a valid environment variable name must consist of",
        fix,
      };
    }
    for (const hook of ["postStart", "preStop"] as const) {
      const field = container.get("lifecycle", hook).get("sleep", "seconds");
      if (field.is(0))
        yield { field, problem: "is zero", since: 33, error: "must be greater than 0", fix: "remove the hook." };
    }
  }
  for (const field of spec.get("dnsConfig", "searches").items()) {
    if (!field.is(".") && !field.string()?.includes("_")) continue;
    yield {
      field,
      problem: "is a lone dot or has an underscore",
      since: 33,
      error: "Invalid value",
      fix: "remove the domain.",
    };
  }
  for (const field of spec
    .get("tolerations")
    .items()
    .map((toleration) => toleration.get("operator"))) {
    if (field.is("Lt", "Gt"))
      yield { field, problem: "compares numbers", error: "Unsupported value", fix: "use Equal or Exists." };
  }
  const strategy = object.inputs.get("spec", "updateStrategy", "type");
  if (statefulSet.matches(object.type) && strategy.is("Recreate")) {
    yield {
      field: strategy,
      problem: "is Recreate",
      error: "must be 'RollingUpdate' or 'OnDelete'",
      fix: "use RollingUpdate or OnDelete.",
    };
  }
}

function* inRestartPolicies(object: Resource): Generator<Relaxed> {
  const spec = podSpecOf(object);
  const policies = (list: "containers" | "initContainers"): Field[] =>
    spec
      .get(list)
      .items()
      .map((container) => container.get("restartPolicy"));
  const fix = "move restartPolicy to the pod's spec.";
  for (const field of policies("containers").filter((policy) => policy.is("Always", "OnFailure", "Never"))) {
    yield {
      field,
      problem: "is set on a regular container",
      since: 34,
      error: "may not be set for non-init containers",
      fix,
    };
  }
  for (const field of policies("initContainers").filter((policy) => policy.is("OnFailure", "Never"))) {
    yield { field, problem: "is not Always on an init container", since: 34, error: "Unsupported value", fix };
  }
}
