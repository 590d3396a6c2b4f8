import type { RuleExamples } from "../../support/examples";
import { container, pod } from "../../support/kubernetes";
import { inPod, onNode } from "../../support/pods";
import { unknown } from "../../support/stack-spec";
import { variations } from "../../support/variations";

const sized = variations(
  (resources) => pod({ containers: [container({ resources })] }),
  "spec.containers[0].resources",
);
const GPU = "nvidia.com/gpu";
const claiming = { containers: [container({ resources: { claims: [{ name: "gpu" }] } })] };

export default {
  fails: [
    sized.blocks(
      "a memory limit in m instead of Mi",
      { requests: { memory: "256Mi" }, limits: { memory: "512m" } },
      { "requests.memory": "thousandths of a byte" },
    ),
    sized.blocks(
      "a CPU request above its limit",
      { requests: { cpu: 1 }, limits: { cpu: "999m" } },
      { "requests.cpu": "lower the request" },
    ),
    sized.blocks(
      "unqualified and malformed names",
      { limits: { gpu: 1, "a/b/c": 1, "requests.example.com/a": 1 }, requests: { gpu: 2 } },
      {
        "limits[sorted key 2]": "standard resource",
        "requests[sorted key 1]": "standard resource",
        "limits[sorted key 1]": "Invalid value",
        "limits[sorted key 3]": "Invalid value",
      },
    ),
    sized.blocks("a negative amount", { requests: { cpu: "-1m" } }, { "requests.cpu": "is negative" }),
    sized.blocks("half a GPU", { limits: { [GPU]: 0.5 } }, { [`limits["${GPU}"]`]: "whole number" }),
    sized.blocks(
      "a GPU request with no limit",
      { requests: { [GPU]: 1 } },
      { [`requests["${GPU}"]`]: "Limit must be set" },
    ),
    sized.blocks(
      "huge pages below their limit",
      { requests: { cpu: 1, "hugepages-2Mi": "2Mi" }, limits: { "hugepages-2Mi": "4Mi" } },
      { "requests.hugepages-2Mi": "must be equal" },
    ),
    sized.blocks("huge pages alone", { limits: { "hugepages-2Mi": "4Mi" } }, { "": "require cpu or memory" }),
    inPod.advises("a claim that the pod lacks", claiming, {
      "containers[0].resources.claims[0].name": "names no resource claim",
    }),
    inPod.advises(
      "a pod's own request above its limit",
      { resources: { requests: { cpu: 2 }, limits: { cpu: 1 } } },
      { "resources.requests.cpu": "From Kubernetes 1.34" },
    ),
    sized.advises(
      "a memory limit with no unit",
      { requests: { memory: 999999 }, limits: { memory: 999999 } },
      { "limits.memory": "add the unit Mi" },
      onNode,
    ),
    sized.blocks(
      "a part of a huge page",
      { limits: { memory: "1Gi", "hugepages-2Mi": "100M" } },
      { "limits.hugepages-2Mi": "whole number of pages" },
    ),
  ],
  passes: [
    sized.accepts("a memory limit in Mi", { requests: { memory: "256Mi" }, limits: { memory: "512Mi" } }),
    sized.accepts("equal amounts in other units", {
      requests: { cpu: "1000m", memory: "1Gi", [GPU]: "1" },
      limits: { cpu: 1, memory: "1024Mi", [GPU]: 1 },
    }),
    sized.accepts("amounts that round to the same thousandth", {
      requests: { cpu: "0.0009" },
      limits: { cpu: "0.0001" },
    }),
    sized.accepts("requests with no limits", {
      requests: { cpu: 0, "ephemeral-storage": "1Gi", "kubernetes.io/batteries": "500m" },
    }),
    sized.accepts("huge pages with memory", { limits: { memory: "1Gi", "hugepages-2Mi": "4Mi" } }),
    sized.accepts("unknown limits", { requests: { cpu: 4, [GPU]: 1 }, limits: unknown }),
    inPod.accepts("a claim of the pod", { ...claiming, resourceClaims: [{ name: "gpu", resourceClaimName: "gpu" }] }),
    sized.accepts("a memory limit of one megabyte", { limits: { memory: "1M" } }),
    sized.accepts("a memory limit of zero, which is none", { limits: { memory: 0 } }),
  ],
} satisfies RuleExamples;
