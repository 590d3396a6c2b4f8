import { type Report, resourceRule } from "../../core/rules";
import { isWithin, parseCidr, RFC_1918 } from "../../core/values/cidr";
import type { Field } from "../../core/values/field";
import { written } from "../../domain/aws/component-argument";
import type { Cluster } from "../../domain/eks/cluster-join";
import { ipFamily } from "../../domain/eks/cluster-network";
import { eksRefuses } from "../../domain/eks/refusal";
import { cluster } from "../../domain/eks/types";

const DOCUMENTATION_RANGES = ["192.0.2.0/24", "198.51.100.0/24", "203.0.113.0/24"];
const RESERVED_RANGES = [...RFC_1918, ...DOCUMENTATION_RANGES, "127.0.0.0/8", "169.254.0.0/16"];

export const eksClusterEndpointUnreachable = resourceRule({
  name: "eks-cluster-endpoint-unreachable",
  summary: "A cluster needs an API endpoint, and its public one can admit only public addresses.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/cluster-endpoint.html",
  fix: "Set `endpointPrivateAccess` to true, and list only internet addresses in `publicAccessCidrs`.",
  notes: "A restricted public endpoint with no private one is an advisory: the list may hold the nodes' own addresses.",
  reads: cluster,
  check(owner, report) {
    const config = owner.inputs.get("vpcConfig");
    const isPublic = config.get("endpointPublicAccess").or(true);
    const isPrivate = config.get("endpointPrivateAccess").or(false);
    const turnOnPrivate = `set ${written(isPrivate, { "eks.Cluster": "endpointPrivateAccess" })} to true`;
    if (isPublic.is(false) && isPrivate.is(false)) {
      report({
        at: isPublic,
        problem: "is false while endpointPrivateAccess is false, as it is by default.",
        consequence: eksRefuses("Private and public endpoint access cannot be false"),
        fix: `${turnOnPrivate}.`,
      });
    }
    if (!isPublic.is(true)) return;

    const admitted = config.get("publicAccessCidrs");
    for (const range of admitted.items()) checkAdmitted(owner, range, report);
    if (isPrivate.is(false) && admitted.items().length > 0 && admitted.items().every(isOnePublicNetwork)) {
      report({
        at: admitted,
        problem: "restricts the public endpoint, and endpointPrivateAccess is false.",
        consequence: "Nodes would use the public endpoint too, and fail to join unless their NAT addresses are listed.",
        fix: `${turnOnPrivate}.`,
        doubt: "the failure is not certain.",
      });
    }
  },
});

function isOnePublicNetwork(range: Field): boolean {
  const cidr = parseCidr(range.string());
  return cidr !== undefined && cidr.prefixLength >= 8 && !isWithin(cidr, RESERVED_RANGES);
}

function checkAdmitted(owner: Cluster, range: Field, report: Report): void {
  const cidr = parseCidr(range.string());
  const argument = written(range, { "eks.Cluster": "that range from publicAccessCidrs" });
  if (!cidr) {
    if (!range.string()) return;
    report({
      at: range,
      problem: "is not an address range in CIDR notation.",
      consequence: "The cluster would be refused before it is created or updated.",
      fix: "give one range in each element, and add /32 to a single address.",
    });
  } else if (isWithin(cidr, RESERVED_RANGES)) {
    report({
      at: range,
      problem: "is a private or reserved range, from which nothing reaches a public endpoint.",
      consequence: eksRefuses("The following CIDRs are not allowed in publicAccessCidrs"),
      fix: `remove ${argument}, and list the clients' internet addresses or use the private endpoint.`,
    });
  } else if (cidr.family === "ipv6" && ipFamily(owner).is("ipv4")) {
    report({
      at: range,
      problem: "is an IPv6 range, but the cluster's ipFamily is ipv4.",
      consequence: "EKS would refuse it at deploy: only an IPv6 cluster has a dual-stack endpoint.",
      fix: `remove ${argument}.`,
    });
  }
}
