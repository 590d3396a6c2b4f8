import type { RuleExamples } from "../../support/examples";
import { object, workload } from "../../support/kubernetes";
import { whole } from "../../support/variations";

const noCrd = { beyondOracle: "Its CRD is not in the stack." };

export default {
  fails: [
    whole.blocks("a Deployment in the core group", object("v1", "Deployment"), {
      apiVersion: "use kind Deployment with apiVersion apps/v1.",
    }),
    whole.blocks("a Service in apps", object("apps/v1", "Service"), { apiVersion: "with apiVersion v1." }),
    whole.blocks("the core group by name", object("core/v1", "ConfigMap"), { apiVersion: "with apiVersion v1." }),
    whole.blocks("a group cut short", object("rbac/v1", "Role"), { apiVersion: "rbac.authorization.k8s.io/v1" }),
    whole.blocks("a ServiceAccount in the RBAC group", object("rbac.authorization.k8s.io/v1", "ServiceAccount"), {
      apiVersion: "has no ServiceAccount",
    }),
    whole.blocks("a beta that never existed", object("networking.k8s.io/v1beta1", "NetworkPolicy"), {
      apiVersion: "networking.k8s.io/v1.",
    }),
    whole.blocks("a kind in the wrong letter case", object("v1", "Configmap"), {
      kind: "use kind ConfigMap with apiVersion v1.",
    }),
    whole.blocks("the wrong letter case in an older version", object("autoscaling/v1", "horizontalpodautoscaler"), {
      kind: "autoscaling/v1.",
    }),
    whole.advises("two letters swapped", object("apps/v1", "Deploymnet"), { kind: "the nearest one is Deployment." }),
    whole.advises("a plural in the core group", object("v1", "Pods"), { kind: "use kind Pod with apiVersion v1," }),
    whole.advises("a resource's name for its kind", object("networking.k8s.io/v1", "networkpolicies"), {
      kind: "is NetworkPolicy.",
    }),
    whole.advises("a singular that has no s", object("v1", "Endpoint"), { kind: "is Endpoints." }),
    whole.advises("two slips in a long kind", object("apps/v1", "StatfullSet"), { kind: "is StatefulSet." }),
    whole.advises("three slips in a very long one", object("v1", "PersistantVolumClam"), {
      kind: "is PersistentVolumeClaim.",
    }),
    whole.advises("an abbreviation", object("v1", "Svc"), { kind: "is Service." }),
    whole.advises("a kind cut short", object("apps/v1", "Deploy"), { kind: "is Deployment." }),
    whole.advises("a misspelt kind in another group", object("v1", "Cronjobs"), {
      kind: "CronJob with apiVersion batch/v1,",
    }),
    whole.advises("the wrong letter case of a kind that is gone", object("policy/v1beta1", "podsecuritypolicy"), {
      kind: "is PodSecurityPolicy.",
    }),
    whole.advises(
      "a misspelt CustomResource of the core group",
      { ...object("v1", "Secrte"), type: "kubernetes:v1:Secrte" },
      { kind: "is Secret." },
    ),
    whole.advises("a major version after the newest", object("apps/v2", "Deployment"), {
      apiVersion: "has no Deployment",
    }),
    whole.blocks("a removed kind in a version that it never reached", object("policy/v1", "PodSecurityPolicy"), {
      apiVersion: "use Pod Security admission",
    }),
  ],
  passes: [
    whole.accepts("a Deployment in apps/v1", workload("Deployment")),
    whole.accepts("a custom kind that shares a built-in name", object("serving.knative.dev/v1", "Service"), noCrd),
    whole.accepts(
      "a near kind in a group that only ends in k8s.io",
      object("gateway.networking.k8s.io/v1", "Services"),
      noCrd,
    ),
    whole.accepts("a list of built-in objects", object("v1", "PodList", { items: [] }), {
      beyondOracle: "It is no object.",
    }),
    whole.accepts("a kind that is newer than the tables", object("apps/v1", "PodFleet"), noCrd),
    whole.accepts(
      "a kind whose alpha versions may yet graduate",
      object("certificates.k8s.io/v1", "ClusterTrustBundle"),
      noCrd,
    ),
  ],
} satisfies RuleExamples;
