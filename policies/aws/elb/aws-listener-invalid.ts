import type { lb } from "@pulumi/aws";
import type { Resource } from "../../../core/graph/resource";
import { type Report, resourceRule } from "../../../core/rules";
import { parseArn } from "../../../domain/aws/arn";
import { checkActions } from "../../../domain/aws/elb/listener-actions";
import { actionType, listener, protocolIn } from "../../../domain/aws/elb/load-balancers";
import { regionOf } from "../../../domain/aws/scope";

const SECURE = ["HTTPS", "TLS"];
const PLAIN = ["HTTP", "TCP", "UDP", "TCP_UDP"];
const NETWORK = ["TCP", "TLS", "UDP", "TCP_UDP"];
const consequence = "Elastic Load Balancing would refuse the listener.";

function checkTls(resource: Resource<lb.ListenerArgs>, protocol: string, report: Report): void {
  const certificate = resource.inputs.get("certificateArn");
  if (SECURE.includes(protocol) && certificate.isEmpty) {
    report({
      at: certificate,
      problem: `is required when the protocol is ${protocol}.`,
      consequence: `AWS would refuse the listener ("A certificate must be specified for ${protocol} listeners").`,
      fix: "set it to an ACM certificate. An aws.lb.ListenerCertificate adds only further ones.",
    });
  }
  const needless = [certificate, resource.inputs.get("sslPolicy")].filter((field) => field.string());
  for (const field of PLAIN.includes(protocol) ? needless : []) {
    const fix = `remove it, or set protocol to "${protocol === "HTTP" ? "HTTPS" : "TLS"}".`;
    report({ at: field, problem: `cannot be specified when the protocol is ${protocol}.`, consequence, fix });
  }
  const [own, theirs] = [regionOf(resource).string(), parseArn(certificate.string())?.region];
  if (own && theirs && own !== theirs) {
    const fix = "request or import the certificate in the load balancer's region.";
    report({ at: certificate, problem: "is a certificate of another region.", consequence, fix });
  }
}

function checkActionsSuit({ inputs }: Resource<lb.ListenerArgs>, protocol: string, report: Report): void {
  for (const action of inputs.get("defaultActions").items()) {
    const type = actionType(action) ?? "";
    const target = action.get("redirect", "protocol");
    if (NETWORK.includes(protocol) && (type === "redirect" || type === "fixed-response")) {
      const fix = 'use "forward", or an application load balancer.';
      report({
        at: action.get("type"),
        problem: `is an action that a ${protocol} listener does not support.`,
        consequence,
        fix,
      });
    } else if (protocol === "HTTP" && type.startsWith("authenticate-")) {
      const fix = "authenticate on an HTTPS listener, and redirect HTTP to it.";
      report({
        at: action.get("type"),
        problem: "authenticates users, which needs an HTTPS listener.",
        consequence,
        fix,
      });
    } else if (protocol === "HTTPS" && type === "redirect" && target.is("HTTP")) {
      report({ at: target, problem: "redirects from HTTPS to HTTP.", consequence, fix: 'set it to "HTTPS".' });
    }
  }
}

export const awsListenerInvalid = resourceRule({
  name: "aws-listener-invalid",
  summary: "A listener's certificate and default actions must be complete and must suit its protocol.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_CreateListener.html",
  fix: "Give HTTPS and TLS listeners, and no others, a certificate of their region, and end with one routing action.",
  reads: listener,
  check(resource, report) {
    const protocol = protocolIn(resource.inputs.get("protocol")) ?? "";
    checkTls(resource, protocol, report);
    checkActions(resource, report);
    checkActionsSuit(resource, protocol, report);
  },
});
