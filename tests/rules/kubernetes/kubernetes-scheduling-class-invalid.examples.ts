import type { RuleExamples } from "../../support/examples";
import { object, patch } from "../../support/kubernetes";
import { whole } from "../../support/variations";

const { accepts, blocks } = whole;
const priority = (name: string, value: number, fields = {}) =>
  object("scheduling.k8s.io/v1", "PriorityClass", { metadata: { name }, value, ...fields });
const runtime = (fields: object) => object("node.k8s.io/v1", "RuntimeClass", { handler: "runsc", ...fields });

export default {
  fails: [
    blocks("a priority above one billion", priority("critical", 1_000_000_001), { value: "maximum allowed value" }),
    blocks("a reserved prefix", priority("system-logging", 1000), { "metadata.name": "reserved" }),
    blocks("a misspelt preemption policy", priority("batch", 1, { preemptionPolicy: "never" }), {
      preemptionPolicy: "write it as Never",
    }),
    blocks(
      "a malformed RuntimeClass",
      runtime({
        handler: "io.containerd.runsc.v1",
        overhead: { podFixed: { ram: "1Gi", cpu: "-1" } },
        scheduling: { nodeSelector: { a: "b c" }, tolerations: [{ value: "gvisor" }] },
      }),
      {
        handler: "RFC 1123",
        "overhead.podFixed[sorted key 2]": "for containers",
        "overhead.podFixed.cpu": "is negative",
        "scheduling.tolerations[0]": "has no key",
        "scheduling.nodeSelector.a": "label value",
      },
    ),
  ],
  passes: [
    accepts("a priority of one billion", priority("critical", 1_000_000_000)),
    accepts("a negative priority", priority("overprovisioning", -1)),
    accepts("a Patch of a system class", patch(priority("system-node-critical", 2_000_001_000))),
    accepts(
      "a RuntimeClass with overhead",
      runtime({ overhead: { podFixed: { cpu: 0, memory: "120Mi", "example.com/vm": 1 } } }),
    ),
  ],
} satisfies RuleExamples;
