import { type Report, resourceRule } from "../../../core/rules";
import { parseCidr } from "../../../core/values/cidr";
import { allOf } from "../../../core/wording";
import {
  classicRule,
  type GroupRule,
  groupRulesOf,
  protocolOf,
  ruleHolder,
  vpcRule,
} from "../../../domain/aws/ec2/security-group-rules";
import { valuesOf } from "../../../domain/aws/iam/policy-document";

const NO_IP_PROTOCOLS = ["*", "any", "dns", "http", "https", "rdp", "smtp", "ssh", "tcp/udp", "tcp_udp", "tls"];
const JOINED_IDS = /^sg-\w+[,\s]+sg-/;
const PORTS = {
  tcp: { min: 0, max: 65535, meaning: "a port" },
  udp: { min: 0, max: 65535, meaning: "a port" },
  icmp: { min: -1, max: 255, meaning: "an ICMP type or code, with -1 for all" },
  icmpv6: { min: -1, max: 255, meaning: "an ICMP type or code, with -1 for all" },
};
const consequence = "EC2 would refuse the security group rule as an invalid parameter.";

function checkPorts({ at }: GroupRule, protocol: keyof typeof PORTS, report: Report): void {
  const { min, max, meaning } = PORTS[protocol];
  const [from, to] = [at.get("fromPort"), at.get("toPort")];
  const isTransport = min === 0;
  const outside = [from, to].find((port) => (port.number() ?? min) < min || (port.number() ?? max) > max);
  const absent = [from, to].find((port) => port.isAbsent);
  if (outside) {
    report({
      at: outside,
      problem: `is out of range for ${protocol}.`,
      consequence,
      fix: `use a number from ${min} to ${max}: it is ${meaning}.`,
    });
  } else if (isTransport && absent && at.resource.is(vpcRule)) {
    report({ at: absent, problem: `is required for ${protocol}.`, consequence, fix: "set both fromPort and toPort." });
  } else if (isTransport && (from.number() ?? min) > (to.number() ?? max)) {
    const fix = "make them the first and last port of a range. For one port, set both to it.";
    report({ at: from, problem: "is greater than toPort.", consequence, fix });
  }
}

function checkProtocol(rule: GroupRule, report: Report): void {
  const protocol = protocolOf(rule) ?? "";
  if (Object.hasOwn(PORTS, protocol)) checkPorts(rule, protocol as keyof typeof PORTS, report);
  if (NO_IP_PROTOCOLS.includes(protocol) || Number(protocol) > 255) {
    const fix = 'use "tcp", "udp", "icmp", "-1" for all, or an IP protocol number up to 255.';
    report({ at: rule.protocol, problem: "is not an IP protocol.", consequence, fix });
  }
  // The provider holds only inline rules to this.
  const port = [rule.at.get("fromPort"), rule.at.get("toPort")].find((field) => field.isNot(0, "0"));
  if (protocol === "all" && port && rule.at.steps.length > 0) {
    report({
      at: port,
      problem: "is not 0, although the protocol stands for all traffic.",
      consequence: "The provider would create the group and then fail (\"must both be 0 to use the 'ALL'\").",
      fix: 'set fromPort and toPort to 0, or set protocol to "tcp" or "udp".',
    });
  }
}

function checkPeers({ at, peers }: GroupRule, report: Report): void {
  const self = at.get("self");
  const set = [
    ...Object.values(peers).filter((peer) => peer.isPresent && !peer.isEmpty),
    ...(self.is(true) ? [self] : []),
  ];
  const groups = set.filter((peer) => peer === peers.group || peer === self);
  // A SecurityGroupRule may mix ranges and prefix lists, or one group and prefix lists.
  const classicClash = groups.length > 0 ? set.filter((peer) => peer !== peers.prefixList) : [];
  const clash = at.resource.is(classicRule) ? classicClash : set;
  if (at.steps.length === 0 && clash.length > 1) {
    report({
      at,
      problem: `The rule sets ${allOf(clash.map((peer) => peer.path))}, which conflict.`,
      consequence: "The provider would refuse the combination of sources.",
      fix: "declare one rule for each of them.",
    });
  }
  if (at.steps.length === 0 && Object.values(peers).every((peer) => peer.isEmpty) && self.or(false).is(false)) {
    report({
      at,
      problem: "The rule has no source or destination.",
      consequence: "The provider would fail to create it.",
      fix: `set ${peers.ipv4.path} or ${peers.group.path}, or do not create the rule.`,
    });
  }
  for (const group of valuesOf(peers.group).filter((value) => parseCidr(value.string()))) {
    report({
      at: group,
      problem: "is a CIDR block, not a security group's id.",
      consequence,
      fix: `move it to ${peers.ipv4.path}.`,
    });
  }
  for (const group of valuesOf(peers.group).filter((value) => JOINED_IDS.test(value.string() ?? ""))) {
    report({
      at: group,
      problem: "holds several security group ids in one string.",
      consequence: 'EC2 would refuse the rule ("InvalidGroupId.Malformed").',
      fix: "split the string, and give each id an element or a rule of its own.",
    });
  }
}

export const awsSecurityGroupRuleInvalid = resourceRule<unknown>({
  name: "aws-security-group-rule-invalid",
  summary: "A security group rule needs a real protocol, ports that suit it, and sources that go together.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_IpPermission.html",
  fix: "Give TCP and UDP a port range, ICMP a type and code, and an inline rule for all traffic the ports 0 and 0.",
  reads: ruleHolder,
  check(holder, report) {
    for (const rule of groupRulesOf(holder)) {
      const hasPeers =
        Object.values(rule.peers).some((peer) => peer.isPresent && !peer.isEmpty) || rule.at.get("self").is(true);
      // The provider drops an inline rule without peers, whatever else it says.
      if (hasPeers || rule.at.steps.length === 0) checkProtocol(rule, report);
      checkPeers(rule, report);
    }
  },
});
