import { resourceRule } from "../../core/rules";
import { isRefusedByKubelet } from "../../domain/eks/kubelet-labels";
import { groupArgument } from "../../domain/eks/node-arguments";
import { eksRefuses } from "../../domain/eks/refusal";
import { nodeGroup } from "../../domain/eks/types";

const REFUSED_BY_EKS = ["kubernetes.io/", "k8s.io/", "eks.amazonaws.com/"];

export const eksNodeGroupLabelReserved = resourceRule({
  name: "eks-node-group-label-reserved",
  summary: "A managed node group's labels must stay out of the domains that EKS and the kubelet reserve.",
  level: "mandatory",
  stage: "deploy",
  source: "https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/",
  fix: "Use a domain of your own, or `node.kubernetes.io/`.",
  notes:
    "With a launch template, a label that only the kubelet refuses is an advisory: a custom image decides for itself which labels its kubelet gets.",
  reads: nodeGroup,
  check({ inputs }, report) {
    const labels = inputs.get("labels");
    for (const [key, label] of labels.entries()) {
      const fix = `in ${groupArgument(labels)}, move the label to a domain of your own, or to "node.kubernetes.io/".`;
      if (REFUSED_BY_EKS.some((prefix) => key.startsWith(prefix))) {
        report({
          at: label,
          problem: "is a label with a prefix that EKS reserves.",
          consequence: eksRefuses("Label cannot start with reserved prefixes", "the node group"),
          fix,
        });
      } else if (isRefusedByKubelet(key)) {
        report({
          at: label,
          problem: "is a label that a kubelet may not set on its own node.",
          consequence: "The kubelet would not start, so no node joins and the node group ends in NodeCreationFailure.",
          fix,
          doubt: !inputs.get("launchTemplate").isAbsent && "the failure is not certain.",
        });
      }
    }
  },
});
