import type { RuleExamples } from "../../support/examples";
import { jobSpec, object } from "../../support/kubernetes";
import { inJob } from "../../support/pods";
import { variations } from "../../support/variations";

const codes = (values, fields = {}) => ({ onExitCodes: { operator: "In", values, ...fields } });
const failJob = { action: "FailJob", ...codes([42]) };
const policy = (rules = [failJob]) => ({ podFailurePolicy: { rules } });
const rule = variations(
  (fields) => object("batch/v1", "Job", { spec: jobSpec({}, policy([{ action: "FailJob", ...fields }])) }),
  "spec.podFailurePolicy.rules[0]",
);
const onPodConditions = [{ type: "DisruptionTarget", status: "True" }];
const failIndex = policy([{ ...failJob, action: "FailIndex" }]);

export default {
  fails: [
    inJob.blocks("a failure policy with OnFailure", jobSpec({ restartPolicy: "OnFailure" }, policy()), {
      "template.spec.restartPolicy": "set it to Never",
    }),
    inJob.blocks(
      "early replacement beside a failure policy",
      { ...policy(), podReplacementPolicy: "TerminatingOrFailed" },
      { podReplacementPolicy: "use Failed" },
    ),
    inJob.blocks(
      "an unsupported replacement policy",
      { podReplacementPolicy: "Terminating" },
      { podReplacementPolicy: "TerminatingOrFailed or Failed" },
    ),
    inJob.blocks("FailIndex with no limit per index", failIndex, { backoffLimitPerIndex: "FailIndex" }),
    inJob.blocks("21 rules", policy(Array(21).fill(failJob)), { "podFailurePolicy.rules": "more than 20" }),
    rule.blocks(
      "an unsupported action and no trigger",
      { action: "Fail", onPodConditions: [] },
      { "": "sets neither", action: "FailJob" },
    ),
    rule.blocks("two triggers", { ...codes([1]), onPodConditions }, { "": "exclude each other" }),
    rule.blocks("no codes and an unsupported operator", codes([], { operator: "Equals" }), {
      "onExitCodes.values": "is empty",
      "onExitCodes.operator": "In or NotIn",
    }),
    rule.blocks("zero as a failure", codes([0, 1]), { "onExitCodes.values": "remove 0" }),
    rule.blocks("codes out of order", codes([137, 1]), { "onExitCodes.values": "must be ordered" }),
    rule.blocks("one code twice", codes([1, 1]), { "onExitCodes.values": "Duplicate value" }),
    rule.blocks("a container that the pod lacks", codes([1], { containerName: "main" }), {
      "onExitCodes.containerName": "names no container",
    }),
    rule.blocks(
      "a malformed condition",
      { onPodConditions: [{ type: "a b", status: "true" }] },
      { "onPodConditions[0].type": "qualified name", "onPodConditions[0].status": "write it as True" },
    ),
  ],
  passes: [
    inJob.accepts("a failure policy with Never", policy()),
    inJob.accepts(
      "early replacement alone",
      jobSpec({ restartPolicy: "OnFailure" }, { podReplacementPolicy: "TerminatingOrFailed" }),
    ),
    inJob.accepts("FailIndex with a limit per index", {
      ...failIndex,
      completionMode: "Indexed",
      backoffLimitPerIndex: 1,
    }),
    rule.accepts("every code but some, in one container", {
      ...codes([0, 1], { operator: "NotIn", containerName: "web" }),
      onPodConditions: [],
    }),
    rule.accepts("a pod condition", { action: "Ignore", onPodConditions }),
  ],
} satisfies RuleExamples;
