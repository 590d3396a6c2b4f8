import { repeats } from "../../core/collections";
import { type Report, resourceRule, type Syntax } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { groupArgument } from "../../domain/eks/node-arguments";
import { nodeGroup } from "../../domain/eks/types";
import { labelValue, qualifiedName } from "../../domain/kubernetes/syntax/names";

/** Kubernetes allows an empty value, and EKS does not. */
const nodeLabelValue: Syntax = {
  name: "a valid, non-empty label value",
  rule: labelValue.rule,
  accepts: (text) => text !== "" && labelValue.accepts(text),
};

export const eksNodeGroupLabelInvalid = resourceRule({
  name: "eks-node-group-label-invalid",
  summary: "A managed node group's labels and taints must follow the Kubernetes syntax.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/node-taints-managed-node-groups.html",
  fix: "Use qualified names as keys, and label values as values. EKS takes no label with an empty value.",
  reads: nodeGroup,
  check({ inputs }, report) {
    for (const [key, value] of inputs.get("labels").entries()) {
      checkSyntax(value.withKeyHidden(), { subject: "has a key that is", text: key, syntax: qualifiedName }, report);
      checkSyntax(value, { subject: "is", text: value.string(), syntax: nodeLabelValue }, report);
    }
    const taints = inputs.get("taints").items();
    for (const taint of taints) {
      const [key, value] = [taint.get("key"), taint.get("value")];
      checkSyntax(key, { subject: "is", text: withinLimit(key), syntax: qualifiedName }, report);
      checkSyntax(value, { subject: "is", text: withinLimit(value), syntax: labelValue }, report);
    }
    for (const { first, repeat } of repeats(taints, identityOf)) {
      // The provider keeps taints in a set, so an exact copy is dropped.
      const value = first.get("value").or("").string();
      if (value === undefined || !repeat.get("value").or("").isNot(value)) continue;
      report({
        at: repeat,
        problem: `has the key and effect of ${first.path}, with another value.`,
        consequence: "A node's taints must be unique by key and effect, so the nodes would fail to register.",
        fix: `remove ${groupArgument(repeat)}.`,
        doubt: "the failure is not certain.",
      });
    }
  },
});

interface Text {
  /** Stands between the path and "not …". */
  readonly subject: string;
  readonly text: string | undefined;
  readonly syntax: Syntax;
}

function checkSyntax(at: Field, { subject, text, syntax }: Text, report: Report): void {
  if (text === undefined || syntax.accepts(text)) return;
  report({
    at,
    problem: `${subject} not ${syntax.name}.`,
    consequence: `EKS would refuse the node group's label or taint ("must consist of alphanumeric characters, '-', '_' or '.'").`,
    fix: `in ${groupArgument(at)}, use ${syntax.rule}.`,
  });
}

/** A longer key or value of a taint is a finding of aws-input-invalid. */
function withinLimit(field: Field): string | undefined {
  const text = field.string();
  return text !== undefined && text.length <= 63 ? text : undefined;
}

function identityOf(taint: Field): string | undefined {
  const [key, effect] = [taint.get("key").string(), taint.get("effect").string()];
  return key && effect && `${key}:${effect}`;
}
