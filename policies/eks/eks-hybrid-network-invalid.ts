import { type Report, resourceRule } from "../../core/rules";
import { isWithin, parseCidr } from "../../core/values/cidr";
import type { Field } from "../../core/values/field";
import { oneOf } from "../../core/wording";
import { ipFamily, PRIVATE_RANGES, rangesOverlap, remoteRanges, serviceRange } from "../../domain/eks/cluster-network";
import { eksRefuses } from "../../domain/eks/refusal";
import { cluster } from "../../domain/eks/types";

export const eksHybridNetworkInvalid = resourceRule({
  name: "eks-hybrid-network-invalid",
  summary:
    "The remote networks of hybrid nodes must be private IPv4 ranges, apart from each other and from the services.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/APIReference/API_RemoteNetworkConfigRequest.html",
  fix: "Give the nodes, their pods and the cluster's services private ranges that do not overlap, on an IPv4 cluster.",
  reads: cluster,
  check(owner, report) {
    const nodes = remoteRanges(owner, "remoteNodeNetworks");
    const pods = remoteRanges(owner, "remotePodNetworks");
    if (nodes.isEmpty && pods.items().length > 0) {
      report({
        at: nodes,
        problem: "lists no range, although remotePodNetworks does.",
        consequence: eksRefuses("remoteNodeNetworks are required when specifying remoteNetworkConfig"),
        fix: "list the on-premises ranges of the hybrid nodes.",
      });
    }
    if (nodes.items().length > 0 && ipFamily(owner).is("ipv6")) {
      report({
        at: ipFamily(owner),
        problem: "is ipv6, although remoteNetworkConfig is set.",
        consequence: "Hybrid nodes work with IPv4 clusters only.",
        fix: 'set it to "ipv4" if the cluster does not exist yet, or remove remoteNetworkConfig.',
        doubt: "the failure is not certain.",
      });
    }
    for (const range of nodes.items()) checkRange(range, serviceRange(owner), [], report);
    for (const range of pods.items()) checkRange(range, serviceRange(owner), nodes.items(), report);
  },
});

function checkRange(range: Field, services: Field, nodeRanges: readonly Field[], report: Report): void {
  if (range.string() === undefined) return;
  const cidr = parseCidr(range.string());
  if (!cidr || !isWithin(cidr, PRIVATE_RANGES)) {
    report({
      at: range,
      problem: "is not a private IPv4 range.",
      consequence: eksRefuses("is not part of RFC 1918 or CGNAT"),
      fix: `use a range inside ${oneOf(PRIVATE_RANGES)}.`,
    });
    return;
  }
  const rival = [services, ...nodeRanges].find((other) => rangesOverlap(range, other));
  if (!rival) return;
  report({
    at: range,
    problem: `overlaps ${rival.path}.`,
    consequence: eksRefuses(rival === services ? "overlaps with service CIDR" : "overlaps with already existing CIDR"),
    fix: "choose two ranges that share no address.",
  });
}
