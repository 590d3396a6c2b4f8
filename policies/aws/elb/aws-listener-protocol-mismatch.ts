import type { lb } from "@pulumi/aws";
import type { Resource } from "../../../core/graph/resource";
import { anyOf } from "../../../core/graph/resource-type";
import type { Stack } from "../../../core/graph/stack";
import { type Report, stackRule } from "../../../core/rules";
import { quote } from "../../../core/values/path";
import { oneOf } from "../../../core/wording";
import {
  actionsOf,
  listener,
  listenerRule,
  loadBalancer,
  protocolIn,
  targetGroupsOf,
  typeOf,
} from "../../../domain/aws/elb/load-balancers";
import { referent } from "../../../domain/aws/references";

type Listener = Resource<lb.ListenerArgs>;

/** For each protocol of a listener, its type of balancer and the target groups that it can forward to. */
const PROTOCOLS = new Map([
  ["HTTP", { balancer: "application", targets: ["HTTP", "HTTPS"] }],
  ["HTTPS", { balancer: "application", targets: ["HTTP", "HTTPS"] }],
  ["TCP", { balancer: "network", targets: ["TCP", "TCP_UDP"] }],
  ["TLS", { balancer: "network", targets: ["TCP", "TLS"] }],
  ["UDP", { balancer: "network", targets: ["UDP", "TCP_UDP"] }],
  ["TCP_UDP", { balancer: "network", targets: ["TCP_UDP"] }],
]);

function balancerTypeOf(stack: Stack, { inputs }: Listener): string | undefined {
  const arn = inputs.get("loadBalancerArn");
  const balancer = referent(stack, arn, loadBalancer);
  if (balancer) return typeOf(balancer);
  if (arn.string()?.includes(":loadbalancer/app/")) return "application";
  return arn.string()?.includes(":loadbalancer/net/") ? "network" : undefined;
}

/** Undefined if it does not show, or is one that the provider would not choose. */
function protocolOf({ inputs }: Listener, balancerType: string | undefined): string | undefined {
  if (!inputs.get("protocol").isEmpty || balancerType !== "application") return protocolIn(inputs.get("protocol"));
  return inputs.get("certificateArn").isEmpty ? "HTTP" : "HTTPS";
}

function checkTargets(stack: Stack, subject: Resource, protocol: string, report: Report): void {
  const allowed = PROTOCOLS.get(protocol)?.targets;
  if (!allowed) return;
  for (const { name, inputs } of targetGroupsOf(stack, subject)) {
    // The provider sends no protocol for a Lambda target, which only HTTP reaches.
    const targetType = inputs.get("targetType").or("instance");
    if (targetType.isUnknown) continue;
    const isLambda = targetType.is("lambda");
    const theirs = isLambda ? "HTTP" : (protocolIn(inputs.get("protocol")) ?? "");
    const version = protocolIn(inputs.get("protocolVersion"));
    if ((PROTOCOLS.has(theirs) || theirs === "GENEVE") && !allowed.includes(theirs)) {
      report({
        at: actionsOf(subject),
        problem: `forwards the listener protocol ${protocol} to the ${isLambda ? "Lambda" : theirs} target group ${quote(name)}.`,
        consequence:
          'AWS would refuse it ("The listener and the following target groups have incompatible protocols").',
        fix: `use a target group whose protocol is ${oneOf(allowed.map(quote))}, or change the listener's.`,
      });
    } else if (protocol === "HTTP" && !isLambda && (version === "GRPC" || version === "HTTP2")) {
      report({
        at: actionsOf(subject),
        problem: `forwards from an HTTP listener to ${quote(name)}, whose protocolVersion is ${version}.`,
        consequence: "AWS would refuse it, since only an HTTPS listener supports that protocol version.",
        fix: 'use an HTTPS listener, or set the target group\'s protocolVersion to "HTTP1".',
      });
    }
  }
}

export const awsListenerProtocolMismatch = stackRule<unknown>({
  name: "aws-listener-protocol-mismatch",
  summary: "A listener's protocol must suit its load balancer's type and the target groups that it forwards to.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/elasticloadbalancing/latest/network/load-balancer-target-groups.html",
  fix: "Use HTTP or HTTPS throughout on an application load balancer, and TCP, TLS or UDP on a network load balancer.",
  reads: anyOf(listener, listenerRule),
  check(subject, report, stack) {
    const ruleOwner = referent(stack, subject.inputs.get("listenerArn"), listener);
    const owner = subject.is(listener) ? subject : ruleOwner;
    if (!owner) return;
    const type = balancerTypeOf(stack, owner);
    const field = owner.inputs.get("protocol");
    const protocol = protocolOf(owner, type) ?? "";
    const suitable = [...PROTOCOLS].flatMap(([name, { balancer }]) => (balancer === type ? [name] : []));
    const isUnsuitable = suitable.length > 0 && PROTOCOLS.has(protocol) && !suitable.includes(protocol);
    if (!isUnsuitable && !(type === "network" && field.isEmpty)) return checkTargets(stack, subject, protocol, report);
    report({
      at: field,
      problem: protocol
        ? `is ${protocol}, which a load balancer of type ${quote(String(type))} does not support.`
        : "is not set, but the listener of a network load balancer has no default protocol.",
      consequence: "Elastic Load Balancing would refuse the listener protocol.",
      fix: `set protocol to ${oneOf(suitable.map(quote))}, or change the balancer's loadBalancerType.`,
    });
  },
});
