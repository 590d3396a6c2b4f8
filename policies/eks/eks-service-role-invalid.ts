import type { Resource } from "../../core/graph/resource";
import { anyOf } from "../../core/graph/resource-type";
import type { Stack } from "../../core/graph/stack";
import { type Report, stackRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { quote } from "../../core/values/path";
import { trustsService } from "../../domain/aws/iam/policy-document";
import { isInOtherAccount } from "../../domain/eks/account";
import { autoMode } from "../../domain/eks/authentication";
import type { Cluster } from "../../domain/eks/cluster-join";
import { eksRefuses } from "../../domain/eks/refusal";
import { roleOf } from "../../domain/eks/role-join";
import { addon, cluster, fargateProfile, podIdentityAssociation } from "../../domain/eks/types";

/** A role that a resource hands to EKS, and what its trust policy must allow. */
interface Use {
  readonly arn: Field;
  readonly service: string;
  readonly actions: readonly string[];
  readonly consequence: string;
  readonly doubt?: string | false;
}

const ASSUME = "sts:AssumeRole";
const TAG = "sts:TagSession";

export const eksServiceRoleInvalid = stackRule({
  name: "eks-service-role-invalid",
  summary:
    "The role of a cluster, a Fargate profile or a Pod Identity must trust its service and be in the same account.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/cluster-iam-role.html",
  fix: "Let the role trust `eks.amazonaws.com`, `eks-fargate-pods.amazonaws.com` or `pods.eks.amazonaws.com`, as its use requires.",
  notes:
    "What only Auto Mode needs is an advisory, since it shows after the deploy. So is a trust policy under `ignoreChanges`. The account is known from the provider's `assumeRoles` or `allowedAccountIds`, or from the cluster's own role.",
  reads: anyOf(cluster, fargateProfile, podIdentityAssociation, addon),
  check(resource, report, stack) {
    const uses = usesOf(resource);
    for (const use of uses) checkTrust(use, report, stack);
    const passed = [...uses.map(({ arn }) => arn), resource.inputs.as().get("serviceAccountRoleArn")];
    for (const arn of passed.filter((field) => isInOtherAccount(stack, field))) {
      report({
        at: arn,
        problem: "names a role in another account than the cluster's.",
        consequence: eksRefuses("Cross-account pass role is not allowed"),
        fix: "give a role of the cluster's own account. A Pod Identity reaches another one through targetRoleArn.",
      });
    }
  },
});

function checkTrust({ arn, service, actions, consequence, doubt }: Use, report: Report, stack: Stack): void {
  const used = roleOf(stack, arn);
  const lacking = used && actions.find((action) => trustsService(used, service, action) === "no");
  if (!lacking) return;
  const trust = used.inputs.get("assumeRolePolicy");
  report({
    at: trust,
    problem: `does not trust ${service} for ${lacking}, but ${quote(arn.resource.name)} has this role as its ${arn.path}.`,
    consequence,
    fix: `add an Allow statement with the Principal {"Service": "${service}"} and the Action ${JSON.stringify(actions)}.`,
    doubt: (!!doubt || trust.isIgnored) && "the failure is not certain.",
  });
}

function usesOf(resource: Resource): Use[] {
  const inputs = resource.inputs;
  if (resource.is(cluster)) return clusterUses(resource);
  if (resource.is(fargateProfile)) {
    const consequence = eksRefuses("Misconfigured PodExecutionRole Trust Policy", "the profile");
    const service = "eks-fargate-pods.amazonaws.com";
    return [{ arn: inputs.get("podExecutionRoleArn"), service, actions: [ASSUME], consequence }];
  }
  const associations = resource.is(addon) ? inputs.get("podIdentityAssociations").items() : [inputs];
  return associations.map((association) => ({
    arn: association.get("roleArn"),
    service: "pods.eks.amazonaws.com",
    actions: association.get("disableSessionTags").or(false).is(false) ? [ASSUME, TAG] : [ASSUME],
    consequence: eksRefuses("Trust policy of the role provided is invalid", "the association"),
  }));
}

function clusterUses(owner: Cluster): Use[] {
  // The control plane of a local cluster runs on the Outpost's instances, so its role trusts EC2.
  if (!owner.inputs.get("outpostConfig").isAbsent) return [];
  const controlPlane: Use = {
    arn: owner.inputs.get("roleArn"),
    service: "eks.amazonaws.com",
    actions: [ASSUME],
    consequence: eksRefuses("Role could not be assumed because the trusted entity is not correct", "the cluster"),
  };
  if (!autoMode(owner).is(true)) return [controlPlane];
  const noNodes = {
    consequence: "Auto Mode would be unable to launch nodes, so pods would stay pending.",
    doubt: "the failure is not certain.",
  };
  const nodeRole = owner.inputs.get("computeConfig", "nodeRoleArn");
  return [
    controlPlane,
    { ...controlPlane, actions: [TAG], ...noNodes },
    { arn: nodeRole, service: "ec2.amazonaws.com", actions: [ASSUME], ...noNodes },
  ];
}
