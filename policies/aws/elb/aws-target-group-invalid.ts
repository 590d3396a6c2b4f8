import type { lb } from "@pulumi/aws";
import { resourceRule } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { protocolIn, targetGroup } from "../../../domain/aws/elb/load-balancers";

type Inputs = Field<lb.TargetGroupArgs>;
type Flaw = [at: Field, problem: string, fix: string];

const HTTP = ["HTTP", "HTTPS"];
const NETWORK = ["TCP", "TLS", "UDP", "TCP_UDP"];

function* targetFlaws(inputs: Inputs, protocol: string): Iterable<Flaw> {
  for (const field of [inputs.get("port"), inputs.get("protocol"), inputs.get("vpcId")].filter(
    (item) => item.isEmpty,
  )) {
    yield [field, 'is required unless targetType is "lambda".', `set ${field.path}.`];
  }
  if (inputs.get("targetType").is("alb") && protocol && protocol !== "TCP") {
    yield [inputs.get("protocol"), 'must be TCP when targetType is "alb".', 'set it to "TCP".'];
  }
  if (protocol === "GENEVE" && inputs.get("port").isNot(6081, "6081")) {
    yield [inputs.get("port"), "is not the port that the GENEVE protocol uses.", "set it to 6081."];
  }
  if (HTTP.includes(protocol) && (inputs.get("slowStart").number() ?? 0) > 0) {
    const algorithm = inputs.get("loadBalancingAlgorithmType");
    if (algorithm.is("least_outstanding_requests", "weighted_random")) {
      yield [algorithm, "cannot be combined with slowStart.", 'remove slowStart, or use "round_robin".'];
    }
  }
}

function* healthCheckFlaws(inputs: Inputs, protocol: string): Iterable<Flaw> {
  const check = inputs.get("healthCheck");
  if (check.get("enabled").is(false)) {
    yield [check.get("enabled"), "is false, but only a Lambda target can do without a health check.", "remove it."];
  }
  const [timeout, interval] = [check.get("timeout").number(), check.get("interval").or(30).number()];
  // A network load balancer allows the two to be equal.
  if (timeout && interval && (timeout > interval || (timeout === interval && HTTP.includes(protocol)))) {
    const fix = "lower it, or raise healthCheck.interval, which is 30 by default.";
    yield [check.get("timeout"), "must be smaller than the interval of the health check.", fix];
  }

  const checkedBy = protocolIn(check.get("protocol")) ?? "";
  if (NETWORK.includes(checkedBy) && (checkedBy !== "TCP" || HTTP.includes(protocol))) {
    yield [
      check.get("protocol"),
      `is ${checkedBy}, which this target group's health check does not support.`,
      'use "HTTP" or "HTTPS".',
    ];
  } else if (checkedBy === "TCP") {
    for (const field of [check.get("path"), check.get("matcher")].filter((item) => item.string())) {
      yield [field, "cannot be specified for a TCP health check.", 'remove it, or set healthCheck.protocol to "HTTP".'];
    }
  } else if (HTTP.includes(protocol)) {
    yield* matcherFlaws(check.get("matcher"), protocolIn(inputs.get("protocolVersion").or("HTTP1")));
  }
}

function* matcherFlaws(matcher: Field, version: string | undefined): Iterable<Flaw> {
  const [min, max] = version === "GRPC" ? [0, 99] : [200, 499];
  const codes = matcher.string()?.match(/\d+/g) ?? [];
  if (version !== undefined && codes.map(Number).some((code) => code < min || code > max)) {
    yield [matcher, "has a status code that the health check cannot match.", `use codes from ${min} to ${max}.`];
  }
}

function* stickinessFlaws(inputs: Inputs, protocol: string): Iterable<Flaw> {
  const stickiness = inputs.get("stickiness");
  // The provider sends no stickiness for a target that is a load balancer.
  if (!stickiness.get("enabled").or(true).is(true) || inputs.get("targetType").is("alb")) return;
  const type = stickiness.get("type");
  const problem = `is a kind of stickiness that is not supported with the ${protocol} protocol.`;
  if (NETWORK.includes(protocol) && type.is("lb_cookie", "app_cookie")) yield [type, problem, 'use "source_ip".'];
  if (!HTTP.includes(protocol)) return;
  if (type.is("source_ip")) yield [type, problem, 'use "lb_cookie" or "app_cookie".'];
  if (!type.is("app_cookie")) return;
  const cookie = stickiness.get("cookieName");
  if (cookie.isEmpty) yield [cookie, 'is required when the type is "app_cookie".', "name the application's cookie."];
  if (cookie.string()?.startsWith("AWSALB")) {
    yield [
      cookie,
      "starts with AWSALB, which the load balancer reserves.",
      'name the application\'s own cookie, or use "lb_cookie".',
    ];
  }
}

export const awsTargetGroupInvalid = resourceRule({
  name: "aws-target-group-invalid",
  summary: "A target group's port, health check and stickiness must suit its protocol and target type.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_CreateTargetGroup.html",
  fix: "Set `port`, `protocol` and `vpcId`, and keep HTTP settings to HTTP and HTTPS.",
  notes: "A Lambda target group is not judged, because the provider leaves these inputs out of its request.",
  reads: targetGroup,
  check({ inputs }, report) {
    if (!inputs.get("targetType").or("instance").is("instance", "ip", "alb")) return;
    const protocol = protocolIn(inputs.get("protocol")) ?? "";
    for (const flawsOf of [targetFlaws, healthCheckFlaws, stickinessFlaws]) {
      for (const [at, problem, fix] of flawsOf(inputs, protocol)) {
        report({
          at,
          problem,
          consequence: "The provider or Elastic Load Balancing would refuse the target group.",
          fix,
        });
      }
    }
  },
});
