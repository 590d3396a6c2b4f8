import type { Stack } from "../../core/graph/stack";
import { type Fault, stackRule } from "../../core/rules";
import { quote } from "../../core/values/path";
import { allOf } from "../../core/wording";
import { decodeUserData } from "../../domain/aws/ec2/user-data";
import { clusterOfGroup, type NodeGroup } from "../../domain/eks/capacity";
import { isRefusedByKubelet, labelKeysIn } from "../../domain/eks/kubelet-labels";
import { LAST_AL2_MINOR, stockImageOf, type System, templateOf } from "../../domain/eks/node-image";
import { NODES_FAIL_TO_JOIN } from "../../domain/eks/refusal";
import { nodeGroup } from "../../domain/eks/types";
import { versionsInQuestion } from "../../domain/eks/versions";

const GZIP_MAGIC = "1f8b";
const MULTIPART_HEADER = /content-type:\s{0,80}multipart\//i;
const BOOTSTRAP_CALL = /^[^#\n]{0,200}\/etc\/eks\/bootstrap\.sh/m;
const JOINS_CLUSTER = /bootstrap|NodeConfig|nodeadm|kubelet|kubernetes/i;
const NODE_CONFIG_KEYS = ["apiServerEndpoint", "certificateAuthority", "cidr"];
const NOT_MIME =
  'The node group would end in Ec2LaunchTemplateInvalidConfiguration ("User data was not in the MIME multipart format").';

export const eksNodeGroupUserDataInvalid = stackRule({
  name: "eks-node-group-user-data-invalid",
  summary: "A managed node group's user data must have the format that its image reads.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/launch-templates.html#launch-template-user-data",
  fix: "Use a MIME multi-part document for Amazon Linux and TOML for Bottlerocket. With a custom image, join the cluster yourself.",
  notes:
    "Findings about a custom image are advisories, since the pack cannot see what the image holds. So are flaws inside a MIME document, and node labels that the kubelet refuses. Compressed user data is not read.",
  reads: nodeGroup,
  check(group, report, stack) {
    const template = templateOf(stack, group);
    const bytes = decodeUserData(template.get("userData"));
    if (!bytes || bytes.toString("hex", 0, 2) === GZIP_MAGIC) return;
    const text = bytes.toString();
    const image = stockImageOf(stack, group);
    const isCustom = template.get("imageId").isNot("");
    const formatFault = isCustom ? customFault(text, isPastAl2(stack, group)) : image && stockFault(text, image.system);
    const fault = formatFault ?? labelFault(text);
    if (!fault) return;
    report({ at: template.get("userData"), ...fault, problem: `${fault.problem} (node group ${quote(group.name)}).` });
  },
});

function stockFault(text: string, system: System): Fault | undefined {
  if (text.trim() === "" || system === "WINDOWS") return undefined;
  if (system === "BOTTLEROCKET") return tomlFault(text);
  const fault = mimeFault(text);
  if (fault || system !== "AL2023" || !BOOTSTRAP_CALL.test(text)) return fault;
  return bootstrapFault("which AL2023 does not have", "The script would fail, and its arguments would be lost.");
}

function mimeFault(text: string): Fault | undefined {
  if (!MULTIPART_HEADER.test(text)) {
    return {
      problem: "is not a MIME multi-part document, which EKS needs to merge it with its own for Amazon Linux",
      consequence: NOT_MIME,
      fix: 'make it one part of a document that starts with "MIME-Version: 1.0" and "Content-Type: multipart/mixed; boundary=…".',
    };
  }
  const boundary = /boundary="?([^"\s;]+)/i.exec(text)?.[1];
  if (/^[\w-]+:/.test(text) && boundary !== undefined && text.includes(`\n--${boundary}`)) return undefined;
  return {
    problem: "is a MIME document whose header is not its first line, or whose boundary starts no line",
    consequence: NOT_MIME,
    fix: "remove the indentation and whatever stands before the header, and open each part with the declared boundary.",
    doubt: "the failure is not certain.",
  };
}

function tomlFault(text: string): Fault | undefined {
  const lines = text.split("\n").map((line) => line.trim());
  const first = lines.find((line) => line !== "" && !line.startsWith("#"));
  if (first === undefined || /^(\[|[\w.-]+\s*=|[\w.-]*["'])/.test(first)) return undefined;
  return {
    problem: "is not TOML, the only format that Bottlerocket reads",
    consequence: "EKS could not merge it with its own settings, and the node group would fail.",
    fix: 'write settings such as "[settings.kubernetes]", with no MIME wrapper and no script.',
  };
}

function customFault(text: string, isPastAl2: boolean): Fault | undefined {
  if (!JOINS_CLUSTER.test(text)) {
    return {
      problem: "does not join the cluster, and EKS adds no bootstrap user data beside a custom imageId",
      consequence: NODES_FAIL_TO_JOIN,
      fix: "add a NodeConfig (AL2023), a call of bootstrap.sh (AL2) or Kubernetes settings (Bottlerocket), or remove the imageId.",
      doubt: "the failure is not certain.",
    };
  }
  if (!/kind:\s{0,80}NodeConfig/.test(text)) {
    const isStale = isPastAl2 && BOOTSTRAP_CALL.test(text);
    return isStale
      ? bootstrapFault("which the AL2023 images for this Kubernetes version lack", NODES_FAIL_TO_JOIN)
      : undefined;
  }
  const missing = NODE_CONFIG_KEYS.filter((key) => !text.includes(key));
  if (missing.length === 0) return undefined;
  return {
    problem: `has a NodeConfig without ${allOf(missing)}, which EKS does not fill in beside a custom imageId`,
    consequence: NODES_FAIL_TO_JOIN,
    fix: `set ${allOf(missing)} under spec.cluster.`,
    doubt: "the failure is not certain.",
  };
}

function labelFault(text: string): Fault | undefined {
  if (!labelKeysIn(text).some(isRefusedByKubelet)) return undefined;
  return {
    problem: "sets a node label under kubernetes.io or k8s.io that a kubelet may not set on its own node",
    consequence: `The kubelet would not start. ${NODES_FAIL_TO_JOIN}`,
    fix: 'move the label to a domain of your own, or to "node.kubernetes.io/".',
    doubt: "the failure is not certain.",
  };
}

function bootstrapFault(clause: string, consequence: string): Fault {
  return {
    problem: `calls /etc/eks/bootstrap.sh, ${clause}`,
    consequence,
    fix: "move the settings to a nodeadm NodeConfig, in a part of type application/node.eks.aws.",
    doubt: "the failure is not certain.",
  };
}

function isPastAl2(stack: Stack, group: NodeGroup): boolean {
  const owner = clusterOfGroup(stack, group)?.cluster;
  return owner !== undefined && versionsInQuestion(stack, [owner]).min > LAST_AL2_MINOR;
}
