import type { RuleExamples } from "../../support/examples";
import { object } from "../../support/kubernetes";
import { whole } from "../../support/variations";

const { accepts, blocks } = whole;
const limits = (...list: object[]) =>
  object("v1", "LimitRange", { spec: { limits: list.map((fields) => ({ type: "Container", ...fields })) } });
const ratio = (cpu: string) => limits({ min: { cpu: "500m" }, max: { cpu: "1" }, maxLimitRequestRatio: { cpu } });
const gpus = (count: string) =>
  limits({ defaultRequest: { "nvidia.com/gpu": count }, default: { "nvidia.com/gpu": "2" } });
const L = "spec.limits[0]";

export default {
  fails: [
    blocks(
      "a default request above the default limit",
      limits({ defaultRequest: { memory: "1Gi" }, default: { memory: "512Mi" } }),
      { [`${L}.defaultRequest.memory`]: `above ${L}.default.memory` },
    ),
    blocks("a minimum above the maximum", limits({ min: { cpu: "1001m" }, max: { cpu: "1" } }), {
      [`${L}.min.cpu`]: `above ${L}.max.cpu`,
    }),
    blocks("a default request for fewer GPUs than the limit", gpus("1"), {
      [`${L}.defaultRequest["nvidia.com/gpu"]`]: "overcommitted",
    }),
    blocks("a ratio below 1", ratio("999m"), { [`${L}.maxLimitRequestRatio.cpu`]: "below 1" }),
    blocks("a ratio that the range cannot reach", ratio("2001m"), {
      [`${L}.maxLimitRequestRatio.cpu`]: "ratio of max to min",
    }),
    blocks("a misspelt type", limits({ type: "container" }), { [`${L}.type`]: "use Container, Pod or" }),
    blocks("one type twice", limits({}, {}), { "spec.limits[1].type": "duplicate of" }),
    blocks("storage for a container", limits({ max: { storage: "1Gi" } }), {
      [`${L}.max[sorted key 1]`]: "for containers",
    }),
    blocks("defaults for a whole pod", limits({ type: "Pod", default: { cpu: "1" }, defaultRequest: { cpu: "1" } }), {
      [`${L}.default`]: "type is Pod",
      [`${L}.defaultRequest`]: "type is Pod",
    }),
    blocks("claims with no bound", limits({ type: "PersistentVolumeClaim" }), {
      [`${L}.max.storage`]: "min.storage or max.storage",
    }),
  ],
  passes: [
    accepts(
      "a default request equal to the default limit",
      limits({ defaultRequest: { memory: "0.5Gi" }, default: { memory: "512Mi" } }),
    ),
    accepts("a default request for as many GPUs as the limit", gpus("2")),
    accepts(
      "a default request for less CPU than the limit",
      limits({ defaultRequest: { cpu: "1" }, default: { cpu: "2" } }),
    ),
    accepts("the lowest ratio", ratio("1")),
    accepts("the highest ratio", ratio("2")),
    accepts(
      "one entry of each type",
      limits(
        { type: "Pod", max: { cpu: "2" } },
        { type: "PersistentVolumeClaim", min: { storage: "1Gi" } },
        { type: "openshift.io/Image" },
      ),
    ),
  ],
} satisfies RuleExamples;
