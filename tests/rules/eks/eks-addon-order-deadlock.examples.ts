import { eksCluster, eksNodeGroup } from "../../support/aws";
import { autoModeCluster, fargateProfile } from "../../support/eks-clusters";
import { advises, eksAddon, passes } from "../../support/eks-nodes";
import type { CheckExamples } from "../../support/examples";
import { after, helmRelease } from "../../support/placed";

const bare = { cluster: eksCluster({ bootstrapSelfManagedAddons: false }), nodes: eksNodeGroup() };
const cni = eksAddon("vpc-cni");
const dns = { cluster: eksCluster(), dns: eksAddon("coredns"), nodes: after("dns", eksNodeGroup()) };
const empty = eksNodeGroup({ scalingConfig: { minSize: 0, desiredSize: 0, maxSize: 3 } });

export default {
  "eks-node-group-needs-cni-first": {
    fails: [
      advises("a CNI that waits for the nodes", { ...bare, cni: after("nodes", cni) }, "nodes", 'create "cni" first'),
      advises(
        "a CNI chart that waits for the nodes",
        { ...bare, network: after("nodes", helmRelease("cilium")) },
        "nodes",
        'create "network" first',
      ),
      advises(
        "a kube-proxy that waits for the nodes",
        { ...bare, cni, proxy: after("nodes", eksAddon("kube-proxy")) },
        "nodes",
        'create "proxy" first',
      ),
      advises("no CNI at all", { ...bare, app: helmRelease("shop") }, "nodes", "installs no CNI"),
      advises(
        "a node group beside Auto Mode",
        { ...bare, cluster: autoModeCluster() },
        "nodes",
        "serves only its own nodes",
      ),
    ],
    passes: [
      passes("nodes that wait for the CNI", { ...bare, cni, nodes: after("cni", bare.nodes) }),
      passes("a CNI created beside the nodes", { ...bare, cni }),
      passes("a cluster with the default add-ons", { ...bare, cluster: eksCluster(), cni: after("nodes", cni) }),
      passes("a group that starts empty", { ...bare, nodes: empty }),
      passes("a late kube-proxy beside another CNI", {
        ...bare,
        network: helmRelease("cilium"),
        proxy: after("nodes", eksAddon("kube-proxy")),
      }),
    ],
  },
  "eks-addon-needs-nodes-first": {
    fails: [
      advises(
        "nodes that wait for CoreDNS",
        { ...dns, spare: empty },
        "dns addonName",
        'such as "nodes", waits for this add-on',
      ),
      advises(
        "a Fargate profile that waits for CoreDNS",
        { cluster: dns.cluster, dns: dns.dns, profile: after("dns", fargateProfile()) },
        "dns addonName",
        '"profile"',
      ),
    ],
    passes: [
      passes("CoreDNS that waits for the nodes", { ...dns, nodes: bare.nodes, dns: after("nodes", dns.dns) }),
      passes("one group that does not wait for CoreDNS", { ...dns, system: bare.nodes }),
      passes("CoreDNS in Auto Mode", { ...dns, cni, cluster: autoModeCluster() }),
      passes("a cluster from elsewhere", { dns: dns.dns, nodes: dns.nodes }),
    ],
  },
} satisfies CheckExamples;
