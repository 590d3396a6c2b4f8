import { eksCluster } from "../../support/aws";
import type { RuleExamples } from "../../support/examples";
import { output, unknown } from "../../support/stack-spec";

const stack = (plugin?: string, version?: unknown) => ({
  providers: { eks: { version: plugin } },
  resources: {
    cluster: eksCluster({ version }),
    cni: { type: "eks:index:VpcCni", inputs: { kubeconfig: output("cluster", "endpoint") } },
  },
});

export default {
  fails: [
    {
      title: "eks 0.33.0 on a cluster of the default version",
      ...stack("0.33.0"),
      finds: { on: "cni", path: "", says: "v1beta1 CustomResourceDefinition, which Kubernetes 1.22 removed" },
    },
    {
      title: "the last release with the old manifest, on 1.22",
      ...stack("0.37.1", "1.22"),
      finds: { on: "cni", path: "", says: 'cluster "cluster" runs 1.22' },
    },
    {
      title: "a cluster whose version is unknown",
      ...stack("0.33.0", unknown),
      finds: { on: "cni", path: "", says: 'the version of cluster "cluster" is unknown' },
    },
  ],
  passes: [
    { title: "eks 2.8.1", ...stack("2.8.1") },
    { title: "eks 0.38.0", ...stack("0.38.0") },
    { title: "a plugin that gives no version", ...stack() },
    { title: "a cluster on 1.21", ...stack("0.33.0", "1.21") },
    { title: "stack config that says 1.21", ...stack("0.33.0"), config: { "preflight:kubernetesVersion": "1.21" } },
  ],
} satisfies RuleExamples;
