import type { lb } from "@pulumi/aws";
import { waitsFor } from "../../../core/graph/ordering";
import type { Resource } from "../../../core/graph/resource";
import type { Stack } from "../../../core/graph/stack";
import { type Fault, stackRule } from "../../../core/rules";
import { quote } from "../../../core/values/path";
import { listener, loadBalancer, targetAttachment, targetGroup } from "../../../domain/aws/elb/load-balancers";
import { referent, referrers } from "../../../domain/aws/references";

type Attachment = Resource<lb.TargetGroupAttachmentArgs>;
type TargetGroup = Resource<lb.TargetGroupArgs>;

const TARGET_TYPES = [
  { name: "instance", id: "an instance id", form: /^i-[0-9a-f]+$/ },
  { name: "ip", id: "an IP address", form: /^\d+(\.\d+){3}$/ },
  { name: "lambda", id: "a Lambda function's ARN", form: /^arn:[^:]*:lambda:/ },
  { name: "alb", id: "a load balancer's ARN", form: /^arn:[^:]*:elasticloadbalancing:/ },
];
const NO_LISTENER =
  'AWS would refuse the target ("the target must have at least one listener that matches the target group port").';

const listenersOf = referrers(listener, (inputs) => inputs.get("loadBalancerArn"), loadBalancer);

export const awsTargetAttachmentMismatch = stackRule({
  name: "aws-target-attachment-mismatch",
  summary:
    "A target must be of its target group's type, and a load balancer as a target must already listen on its port.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_TargetDescription.html",
  fix: "Give the kind of id that the group's `targetType` calls for. Attach a load balancer after its listener.",
  notes: "A missing or late listener is an advisory, since it may exist already, or be made outside the stack.",
  reads: targetAttachment,
  check(attachment, report, stack) {
    const group = referent(stack, attachment.inputs.get("targetGroupArn"), targetGroup);
    const fault = group && (typeFault(attachment, group) ?? listenerFault(stack, attachment, group));
    if (fault) report({ ...fault, at: attachment.inputs.get("targetId") });
  },
});

function typeFault({ inputs }: Attachment, group: TargetGroup): Fault | undefined {
  const wanted = TARGET_TYPES.find(({ name }) => group.inputs.get("targetType").or("instance").is(name));
  const given = TARGET_TYPES.find(({ form }) => form.test(inputs.get("targetId").string() ?? ""));
  if (!wanted || !given || wanted === given) return undefined;
  return {
    problem: `is ${given.id}, but the target group ${quote(group.name)} has the targetType "${wanted.name}".`,
    consequence: "Elastic Load Balancing would refuse to register the target.",
    fix: `give ${wanted.id}, or set the group's targetType to "${given.name}".`,
    doubt: Boolean(group.options.ignoreChanges?.length) && "the failure is not certain.",
  };
}

function listenerFault(stack: Stack, attachment: Attachment, group: TargetGroup): Fault | undefined {
  const balancer = referent(stack, attachment.inputs.get("targetId"), loadBalancer);
  const port = attachment.inputs.get("port").or(group.inputs.get("port").raw).number();
  if (!balancer || port === undefined || !group.inputs.get("targetType").is("alb")) return undefined;
  const listeners = listenersOf(stack, balancer);
  const matching = listeners.filter(({ inputs }) => !inputs.get("port").isNot(port));
  const [first] = matching;
  if (!first && listeners.length > 0 && stack.isComplete) {
    return {
      problem: `is the load balancer ${quote(balancer.name)}, none of whose listeners is on the target's port.`,
      consequence: NO_LISTENER,
      fix: "set port to the port of one of its listeners.",
      doubt: "the failure is not certain.",
    };
  }
  const mayBeInTime = matching.some(
    (other) => other.inputs.get("port").isUnknown || waitsFor(stack, attachment, other),
  );
  if (!first || !stack.isOrdered || mayBeInTime) return undefined;
  return {
    problem: `is the load balancer ${quote(balancer.name)}, and this attachment does not wait for its listener.`,
    consequence: `If it came first, ${NO_LISTENER}`,
    fix: `add ${quote(first.name)} to dependsOn.`,
    doubt: "the failure is not certain.",
  };
}
