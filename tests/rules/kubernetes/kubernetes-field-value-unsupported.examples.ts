import type { CheckExamples } from "../../support/examples";
import { container, object, workload } from "../../support/kubernetes";
import { inContainer, inPod } from "../../support/pods";
import { variations, whole } from "../../support/variations";

const on = (version, beyondOracle?) => ({ config: { "preflight:kubernetesVersion": version }, beyondOracle });
const other = (version) => on(version, "It depends on another version of the server.");
const service = variations(
  (name) => object("v1", "Service", { metadata: { name }, spec: { ports: [{ port: 80 }] } }),
  "metadata",
);
const restarting = (restartPolicy) => ({ initContainers: [container({ name: "init", restartPolicy })] });
const nested = { env: [{ name: "Logging:Level", value: "Debug" }] };
const noSleep = { lifecycle: { preStop: { sleep: { seconds: 0 } } } };
const relaxedSearch = { dnsConfig: { searches: [".", "my_zone.local", "corp.local"] } };

export default {
  "kubernetes-container-restart-policy-needs-version": {
    fails: [
      inContainer.blocks(
        "a restart policy on a container before 1.34",
        { restartPolicy: "Always" },
        { restartPolicy: "before 1.34" },
        other("1.33"),
      ),
      inContainer.advises(
        "the same when nothing names the version",
        { restartPolicy: "Never" },
        { restartPolicy: "the cluster may run 1.34 or later" },
        { beyondOracle: "It depends on the server's version." },
      ),
    ],
    passes: [inContainer.accepts("a restart policy on a container in 1.34", { restartPolicy: "Always" }, on("1.34"))],
  },
  "kubernetes-init-container-restart-policy-needs-version": {
    fails: [
      inPod.blocks(
        "an init container that never restarts",
        restarting("Never"),
        { "initContainers[0].restartPolicy": "not Always" },
        other("1.29"),
      ),
    ],
    passes: [
      inPod.accepts("a sidecar", restarting("Always"), on("1.33")),
      inPod.accepts("a policy that 1.28 drops", restarting("Never"), other("1.28")),
    ],
  },
  "kubernetes-relaxed-env-name-needs-version": {
    fails: [
      inContainer.blocks("a colon in a variable before 1.32", nested, { "env[0].name": "before 1.32" }, other("1.31")),
    ],
    passes: [
      inContainer.accepts(
        "a plain variable before 1.32",
        { env: [{ name: "log.level-2", value: "Debug" }] },
        on("1.31"),
      ),
      inContainer.accepts("a colon in a variable on any supported version", nested),
    ],
  },
  "kubernetes-zero-hook-sleep-needs-version": {
    fails: [
      inContainer.blocks(
        "a sleep of zero before 1.33",
        noSleep,
        { "lifecycle.preStop.sleep.seconds": "is zero" },
        other("1.32"),
      ),
    ],
    passes: [inContainer.accepts("a sleep of zero in 1.33", noSleep, on("1.33"))],
  },
  "kubernetes-relaxed-dns-search-needs-version": {
    fails: [
      inPod.blocks(
        "relaxed search domains before 1.33",
        relaxedSearch,
        { "dnsConfig.searches[0]": "lone dot", "dnsConfig.searches[1]": "underscore" },
        other("1.32"),
      ),
    ],
    passes: [inPod.accepts("relaxed search domains in 1.33", relaxedSearch, on("1.33"))],
  },
  "kubernetes-numeric-toleration-needs-feature-gate": {
    fails: [
      inPod.advises(
        "a toleration that compares",
        { tolerations: [{ key: "sla", operator: "Gt", value: "900" }] },
        { "tolerations[0].operator": "alpha feature gate" },
        on("1.34"),
      ),
    ],
    passes: [
      inPod.accepts(
        "a toleration that matches",
        { tolerations: [{ key: "sla", operator: "Equal", value: "900" }] },
        on("1.34"),
      ),
    ],
  },
  "kubernetes-stateful-set-recreate-needs-feature-gate": {
    fails: [
      whole.advises(
        "a StatefulSet that is recreated",
        workload("StatefulSet", {}, { updateStrategy: { type: "Recreate" } }),
        { "spec.updateStrategy.type": "alpha feature gate" },
      ),
    ],
    passes: [
      whole.accepts(
        "a StatefulSet that is updated on delete",
        workload("StatefulSet", {}, { updateStrategy: { type: "OnDelete" } }),
      ),
    ],
  },
  "kubernetes-relaxed-service-name-needs-version": {
    fails: [
      service.blocks("a Service that starts with a digit before 1.36", "3scale", { name: "DNS-1035" }, on("1.35")),
    ],
    passes: [
      service.accepts("a Service that starts with a letter", "s3", on("1.34")),
      service.accepts("a Service that starts with a digit in 1.36", "3scale", other("1.36")),
    ],
  },
} satisfies CheckExamples;
