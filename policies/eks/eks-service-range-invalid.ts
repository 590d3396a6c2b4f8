import { resourceRule } from "../../core/rules";
import { isWithin, parseCidr } from "../../core/values/cidr";
import { ipFamily, PRIVATE_RANGES, serviceRange, serviceRangeArgument } from "../../domain/eks/cluster-network";
import { eksRefuses } from "../../domain/eks/refusal";
import { cluster } from "../../domain/eks/types";

export const eksServiceRangeInvalid = resourceRule({
  name: "eks-service-range-invalid",
  summary: "A cluster's service range must be a private IPv4 network from /12 to /24, and an IPv6 cluster takes none.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/APIReference/API_KubernetesNetworkConfigRequest.html",
  fix: "Use a range such as `172.20.0.0/16`, or leave `serviceIpv4Cidr` out so that EKS picks one.",
  reads: cluster,
  check(owner, report) {
    const range = serviceRange(owner);
    if (!range.string()) return;
    const cidr = parseCidr(range.string());
    const argument = serviceRangeArgument(owner);
    const fix = `set ${argument} to a private network from /12 to /24, such as 172.20.0.0/16.`;
    if (ipFamily(owner).is("ipv6")) {
      report({
        at: range,
        problem: "is set, although ipFamily is ipv6.",
        consequence: eksRefuses('serviceIpv4Cidr cannot be specified when creating an "ipv6" cluster'),
        fix: `remove ${argument}; EKS picks the service range of an IPv6 cluster.`,
      });
    } else if (cidr?.family !== "ipv4" || cidr.hasHostBits) {
      report({
        at: range,
        problem: "is not the first address of an IPv4 network with its prefix length.",
        consequence: "The cluster would be refused before it is created.",
        fix,
      });
    } else if (cidr.prefixLength < 12 || cidr.prefixLength > 24) {
      report({
        at: range,
        problem: `is ${cidr.prefixLength < 12 ? "larger than a /12" : "smaller than a /24"}.`,
        consequence: eksRefuses("must have netmask size between /12 and /24 inclusive"),
        fix,
      });
    } else if (!isWithin(cidr, PRIVATE_RANGES)) {
      report({
        at: range,
        problem: "is not a private range.",
        consequence: eksRefuses("must be within RFC1918 range"),
        fix,
      });
    }
  },
});
