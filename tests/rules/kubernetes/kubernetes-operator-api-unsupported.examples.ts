import type { Example, FailingExample, RuleExamples } from "../../support/examples";
import { clusterWithProvider, object } from "../../support/kubernetes";
import { type ResourceSpec, unknown } from "../../support/stack-spec";

function release(repo: string | undefined, chart: string, version: unknown, more: object = {}): ResourceSpec {
  return {
    type: "kubernetes:helm.sh/v3:Release",
    inputs: { chart, version, repositoryOpts: repo && { repo }, ...more },
  };
}

function accepts(title: string, chart: ResourceSpec, api: string, more: Example["resources"] = {}): Example {
  const [apiVersion = "", kind = ""] = api.split(" ");
  const resource = { ...object(apiVersion, kind), dependsOn: ["chart"] };
  return { title, resources: { chart, resource, ...more }, beyondOracle: "The chart installs the CRD." };
}

function blocks(title: string, chart: ResourceSpec, api: string, says: string, advisory?: true): FailingExample {
  return { ...accepts(title, chart, api), finds: { on: "resource", path: "apiVersion", says, advisory } };
}

const certManager = (version: unknown, more?: object) =>
  release("https://charts.jetstack.io", "cert-manager", version, more);
const secrets = (version: string, more?: object) =>
  release("https://charts.external-secrets.io", "external-secrets", version, more);
const karpenter = (version: string) => release(undefined, "oci://public.ecr.aws/karpenter/karpenter", version);
const istio = (version: string) => release("https://istio-release.storage.googleapis.com/charts", "base", version);
const OLD_ISSUER = "cert-manager.io/v1alpha2 ClusterIssuer";
const NO_CHART = "the cluster may keep older CRDs";
const OLD_STORE = "external-secrets.io/v1beta1 SecretStore";

export default {
  fails: [
    blocks("a v1alpha2 issuer with cert-manager 1.6", certManager("v1.6.0"), OLD_ISSUER, "use cert-manager.io/v1."),
    blocks("a v1beta1 store with external-secrets 0.17", secrets("0.17.0"), OLD_STORE, "does not serve from 0.17.0"),
    blocks(
      "a v1beta1 pool with Karpenter 1.1",
      karpenter("1.1.0"),
      "karpenter.sh/v1beta1 NodePool",
      "use karpenter.sh/v1.",
    ),
    blocks(
      "a v1 route with Istio 1.21",
      istio("1.21.6"),
      "networking.istio.io/v1 VirtualService",
      "does not serve before 1.22.0",
    ),
    blocks(
      "a v2beta2 release with Flux chart 2.18",
      release("https://fluxcd-community.github.io/helm-charts", "flux2", "2.18.0"),
      "helm.toolkit.fluxcd.io/v2beta2 HelmRelease",
      "v2.",
    ),
    blocks(
      "a v1alpha2 Gateway with Envoy Gateway",
      release(undefined, "oci://docker.io/envoyproxy/gateway-helm", "v1.2.0"),
      "gateway.networking.k8s.io/v1alpha2 Gateway",
      "Envoy Gateway",
      true,
    ),
    blocks("a chart with no version", certManager(undefined), OLD_ISSUER, "its latest release", true),
    blocks("a chart that skips its CRDs", certManager("v1.6.0", { skipCrds: true }), OLD_ISSUER, "1.6.0", true),
    blocks(
      "a chart that is told to serve the old version",
      secrets("1.0.0", { values: { crds: { unsafeServeV1Beta1: true } } }),
      OLD_STORE,
      "0.17.0",
      true,
    ),
    blocks("a chart with values in a file", secrets("1.0.0", { valueYamlFiles: [unknown] }), OLD_STORE, "0.17.0", true),
    blocks(
      "a Chart component",
      { ...certManager("v1.6.0"), type: "kubernetes:helm.sh/v4:Chart", component: true },
      OLD_ISSUER,
      "1.6.0",
      true,
    ),
    blocks(
      "a dropped version beside another publisher's chart",
      release("https://charts.bitnami.com/bitnami", "cert-manager", "1.6.0"),
      OLD_ISSUER,
      NO_CHART,
      true,
    ),
    blocks(
      "a dropped version beside a local chart",
      release(undefined, "./charts/cert-manager", "2.0.0"),
      OLD_ISSUER,
      NO_CHART,
      true,
    ),
    {
      ...accepts(
        "a dropped version, with the chart in another cluster",
        { ...certManager("v1.6.0"), provider: "kube" },
        OLD_ISSUER,
        clusterWithProvider(),
      ),
      finds: { on: "resource", path: "apiVersion", says: NO_CHART, advisory: true },
    },
  ],
  passes: [
    accepts("a v1 issuer with cert-manager 1.6", certManager("v1.6.0"), "cert-manager.io/v1 ClusterIssuer"),
    accepts("a v1alpha2 issuer with cert-manager 1.5", certManager("v1.5.5"), OLD_ISSUER),
    accepts("a v1 route with Istio 1.22", istio("1.22.0"), "networking.istio.io/v1 VirtualService"),
    accepts("a kind that stayed in v1alpha1", secrets("1.0.0"), "external-secrets.io/v1alpha1 PushSecret"),
    accepts("an unknown chart version", certManager(unknown), OLD_ISSUER),
    accepts("a range of chart versions", certManager("^1.0.0"), OLD_ISSUER),
    accepts("a current version without its chart", release(undefined, "redis", "1.0.0"), "karpenter.sh/v1 NodePool"),
    accepts("a CRD chart that still serves the version", karpenter("1.1.0"), "karpenter.sh/v1beta1 NodePool", {
      crds: release(undefined, "oci://public.ecr.aws/karpenter/karpenter-crd", "1.0.8"),
    }),
  ],
} satisfies RuleExamples;
