import type { RuleExamples } from "../../support/examples";
import { container, cronJob, patch, pod, withMetadata, workload, forced } from "../../support/kubernetes";
import { inContainer, inPod, onNode } from "../../support/pods";
import { unknown } from "../../support/stack-spec";
import { whole } from "../../support/variations";

const padded = { containers: [container({ image: "nginx:1.27\n" })] };
const IMAGE = "spec.template.spec.containers[0].image";
const resize = (resourceName, restartPolicy = "RestartContainer") => ({ resourceName, restartPolicy });
const skipAwait = { name: "web", annotations: { "pulumi.com/skipAwait": "true" } };

export default {
  fails: [
    inContainer.blocks("a name with a capital", { name: "webApp" }, { name: "RFC 1123 label" }),
    inContainer.blocks(
      "no image and an empty name",
      { name: "", image: undefined },
      { name: "is empty", image: "is not set" },
    ),
    inContainer.blocks(
      "unsupported policies",
      { imagePullPolicy: "always", terminationMessagePolicy: "Logs" },
      {
        imagePullPolicy: "write it as Always",
        terminationMessagePolicy: "FallbackToLogsOnError",
      },
    ),
    inContainer.advises(
      "an unsupported restart policy",
      { restartPolicy: "always" },
      { restartPolicy: "write it as Always" },
      { beyondOracle: "1.34 drops the field." },
    ),
    inPod.blocks("no containers", { containers: [] }, { containers: "add a container" }),
    inPod.blocks(
      "an init container with a container's name",
      { initContainers: [container()] },
      { "containers[0].name": "is a duplicate of spec.initContainers[0].name" },
    ),
    inPod.blocks(
      "an ephemeral container",
      { ephemeralContainers: [container({ name: "debug" })] },
      { ephemeralContainers: "running pod" },
    ),
    inPod.blocks("a newline after a Pod's image", padded, { "containers[0].image": "refuse the object" }),
    whole.blocks("a newline after a Deployment's image", workload("Deployment", padded), { [IMAGE]: "times out" }),
    whole.advises("the same with no replicas", workload("Deployment", padded, { replicas: 0 }), {
      [IMAGE]: "refuse its pods",
    }),
    whole.advises("the same with skipAwait", withMetadata(workload("Deployment", padded), skipAwait), {
      [IMAGE]: "refuse its pods",
    }),
    whole.advises("the same in a CronJob", cronJob({}, padded), { [`spec.jobTemplate.${IMAGE}`]: "refuse its pods" }),
    inContainer.advises(
      "malformed resize policies",
      { resizePolicy: [resize("cpu"), resize("cpu", "Restart"), resize("storage")] },
      {
        "resizePolicy[1].resourceName": "duplicate",
        "resizePolicy[1].restartPolicy": "NotRequired",
        "resizePolicy[2].resourceName": "cpu or memory",
      },
    ),
    inPod.advises(
      "a restart on resize in a pod that never restarts",
      { restartPolicy: "Never", containers: [container({ resizePolicy: [resize("cpu")] })] },
      { "containers[0].resizePolicy[0].restartPolicy": "From Kubernetes 1.33" },
    ),
    inContainer.advises(
      "an image with a scheme",
      { image: "https://example.com/web:1" },
      { image: "InvalidImageName" },
      onNode,
    ),
    inContainer.advises("a blank image", { image: " " }, { image: "image reference" }),
    whole.advises("no image in a forced apply", forced(pod({ containers: [{ name: "web" }] })), {
      "spec.containers[0].image": "is not set",
    }),
  ],
  passes: [
    inContainer.accepts("a lowercase name", { name: "web-app" }),
    inContainer.accepts("supported policies", {
      imagePullPolicy: "IfNotPresent",
      resizePolicy: [resize("cpu"), resize("memory")],
    }),
    inPod.accepts("two unknown names, and no ephemeral containers", {
      containers: [container({ name: unknown }), container({ name: unknown, image: unknown })],
      ephemeralContainers: [],
    }),
    whole.accepts("a Patch without an image", patch(workload("Deployment", { containers: [{ name: "web" }] }))),
    inPod.accepts("a resize without a restart, in a pod that never restarts", {
      restartPolicy: "Never",
      containers: [container({ resizePolicy: [resize("cpu", "NotRequired")] })],
    }),
  ],
} satisfies RuleExamples;
