import type { RuleExamples } from "../../support/examples";
import { claimSpec, cronJob, jobSpec, object, pod, podSpec, withMetadata, workload } from "../../support/kubernetes";
import { unknown } from "../../support/stack-spec";
import { variations, whole } from "../../support/variations";

const labelled = variations(
  (labels) => object("v1", "ServiceAccount", { metadata: { name: "web", labels } }),
  "metadata.labels",
);
const metadata = { labels: { app: "web", version: "1.0+build" } };
const later = { beyondOracle: "Only a controller makes objects from the template." };

export default {
  fails: [
    labelled.blocks("a value with a slash", { branch: "feature/login" }, { branch: "not a valid label value" }),
    labelled.blocks("a value of 64 characters", { commit: "a".repeat(64) }, { commit: "at most 63" }),
    labelled.blocks("a key with two slashes", { "a/b/c": "x" }, { "[sorted key 1]": "not a valid label key" }),
    whole.blocks("a pod template's label", workload("Deployment", {}, { template: { metadata, spec: podSpec() } }), {
      "spec.template.metadata.labels.version": "label value",
    }),
    whole.blocks("a Pod's label, once", withMetadata(pod(), { name: "web", ...metadata }), {
      "metadata.labels.version": "label value",
    }),
    whole.advises(
      "a Job template's label",
      cronJob({ jobTemplate: { metadata, spec: jobSpec() } }),
      {
        "spec.jobTemplate.metadata.labels.version": "each object made from it",
      },
      later,
    ),
    whole.advises(
      "a claim template's label",
      workload(
        "StatefulSet",
        {},
        { volumeClaimTemplates: [{ metadata: { name: "data", ...metadata }, spec: claimSpec() }] },
      ),
      { "spec.volumeClaimTemplates[0].metadata.labels.version": "each object made from it" },
      later,
    ),
  ],
  passes: [
    labelled.accepts("a value with a hyphen", { branch: "feature-login" }),
    labelled.accepts("a prefixed key, and the shortest and longest values", {
      "app.kubernetes.io/name": "",
      commit: "a".repeat(63),
    }),
    labelled.accepts("an unknown value, which may take its key away", { "a b": unknown }),
  ],
} satisfies RuleExamples;
