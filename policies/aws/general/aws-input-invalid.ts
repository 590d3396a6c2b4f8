import { defineRule } from "../../../core/rules";
import { ec2Limits } from "../ec2/limits";
import { eksLimits } from "../eks/limits";
import { elbLimits } from "../elb/limits";
import { iamLimits } from "../iam/limits";

export const awsInputInvalid = defineRule({
  name: "aws-input-invalid",
  summary: "An input must keep to the length, range, form or set of values that its AWS API allows.",
  level: "mandatory",
  stage: "deploy",
  fix: "Change the input so that it keeps to the limit that the finding names.",
  notes:
    "The limits include a name given where an ARN is wanted, and the reverse. Where AWS may add values to a set, " +
    "only another spelling of a known value is refused, such as `spot` for `SPOT`.",
  consequence: "The provider or AWS would refuse the resource.",
  checks: [...ec2Limits, ...elbLimits, ...iamLimits, ...eksLimits],
});
