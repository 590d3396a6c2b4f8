import { eksCluster, SUBNET_IDS } from "../../support/aws";
import type { CheckExamples } from "../../support/examples";
import { unknown } from "../../support/stack-spec";

const endpoints = (config: object, inputs = {}) => ({
  cluster: eksCluster({ vpcConfig: { subnetIds: SUBNET_IDS, ...config }, ...inputs }),
});
const admitting = (range: string, inputs = {}) =>
  endpoints({ endpointPrivateAccess: true, publicAccessCidrs: [range] }, inputs);

export default {
  "eks-control-plane-needs-endpoint": {
    fails: [
      {
        title: "the public endpoint off, and the private one at its default",
        resources: endpoints({ endpointPublicAccess: false }),
        finds: { path: "vpcConfig.endpointPublicAccess", says: "cannot be false" },
      },
    ],
    passes: [
      {
        title: "only the private endpoint",
        resources: endpoints({ endpointPublicAccess: false, endpointPrivateAccess: true }),
      },
      {
        title: "an unknown private endpoint",
        resources: endpoints({ endpointPublicAccess: false, endpointPrivateAccess: unknown }),
      },
      { title: "the defaults", resources: endpoints({}) },
    ],
  },
  "eks-restricted-endpoint-needs-private-access": {
    fails: [
      {
        title: "a restricted public endpoint and no private one",
        resources: endpoints({ publicAccessCidrs: ["52.0.0.0/8"] }),
        finds: { path: "vpcConfig.publicAccessCidrs", says: "fail to join", advisory: true },
      },
    ],
    passes: [
      { title: "a restricted public endpoint beside the private one", resources: admitting("172.32.0.0/16") },
      { title: "a public endpoint open to all", resources: endpoints({ publicAccessCidrs: ["0.0.0.0/0"] }) },
      {
        title: "a list that may hold the NAT address",
        resources: endpoints({ publicAccessCidrs: ["52.1.2.0/24", unknown] }),
      },
    ],
  },
  "eks-cluster-endpoint-cidr-form": {
    fails: [
      {
        title: "an address with no prefix length",
        resources: admitting("52.1.2.3"),
        finds: { path: "vpcConfig.publicAccessCidrs[0]", says: "add /32" },
      },
    ],
    passes: [{ title: "one address as a /32", resources: admitting("52.1.2.3/32") }],
  },
  "eks-cluster-endpoint-cidr-is-public": {
    fails: [
      ...[
        "10.0.0.0/8",
        "172.31.0.0/16",
        "192.168.1.0/24",
        "192.0.2.0/24",
        "198.51.100.0/24",
        "203.0.113.5/32",
        "127.0.0.1/32",
        "169.254.0.0/16",
      ].map((range) => ({
        title: `${range} on the public endpoint`,
        resources: endpoints({ publicAccessCidrs: [range] }),
        finds: { path: "vpcConfig.publicAccessCidrs[0]", says: "not allowed in publicAccessCidrs" },
      })),
    ],
    passes: [
      { title: "a public range", resources: admitting("52.0.0.0/8") },
      {
        title: "a private range while the public endpoint is off",
        resources: endpoints({
          endpointPublicAccess: false,
          endpointPrivateAccess: true,
          publicAccessCidrs: ["10.0.0.0/8"],
        }),
      },
    ],
  },
  "eks-cluster-endpoint-cidr-suits-ip-family": {
    fails: [
      {
        title: "an IPv6 range on an IPv4 cluster",
        resources: admitting("::/0"),
        finds: { path: "vpcConfig.publicAccessCidrs[0]", says: "ipFamily is ipv4" },
      },
    ],
    passes: [
      {
        title: "an IPv6 range on an IPv6 cluster",
        resources: admitting("::/0", { kubernetesNetworkConfig: { ipFamily: "ipv6" } }),
      },
    ],
  },
} satisfies CheckExamples;
