// The EKS checks of aws-input-invalid.
import type { eks } from "@pulumi/aws";
import { anyOf, resourceType } from "../../core/graph/resource-type";
import { eksApi } from "../../domain/aws/api-reference";
import { ADDON_NAMESPACE, ARN, EKS_NAME, FARGATE_PROFILE_NAME, HTTPS_URL, NOT_ARN, ONE_ID } from "../../domain/aws/forms";
import { limitsOn } from "../../domain/aws/limits";
import {
  accessEntry,
  accessPolicyAssociation,
  addon,
  cluster,
  fargateProfile,
  identityProviderConfig,
  nodeGroup,
  podIdentityAssociation,
} from "../../domain/eks/types";

const capability = resourceType<eks.CapabilityArgs>("aws:eks/capability:Capability");
const NODE_PORTS = { min: 10260, max: 32767 };
const PERCENT = { min: 1, max: 100 };

const clusterLimits = [
  ...limitsOn(cluster, { source: eksApi("CreateCluster"), via: "eks.Cluster" }, [
    { id: "eks-cluster-name-form", at: (cluster) => cluster.get("name"), length: { max: 100 }, form: EKS_NAME },
    {
      id: "eks-cluster-log-type-spelling",
      at: (cluster) => cluster.each("enabledClusterLogTypes"),
      spelling: ["api", "audit", "authenticator", "controllerManager", "scheduler"],
    },
    { id: "eks-cluster-support-type-spelling", at: (cluster) => cluster.get("upgradePolicy", "supportType"), spelling: ["STANDARD", "EXTENDED"] },
  ]),
  ...limitsOn(cluster, eksApi("CreateCluster"), [
    { id: "eks-cluster-role-is-arn", at: (cluster) => cluster.get("roleArn"), form: ARN },
    {
      id: "eks-cluster-authentication-mode-value",
      at: (cluster) => cluster.get("accessConfig", "authenticationMode"),
      oneOf: ["API", "API_AND_CONFIG_MAP", "CONFIG_MAP"],
      via: { "eks.Cluster": "authenticationMode" },
    },
    {
      id: "eks-cluster-ip-family-value",
      at: (cluster) => cluster.get("kubernetesNetworkConfig", "ipFamily"),
      oneOf: ["ipv4", "ipv6"],
      via: { "eks.Cluster": "ipFamily" },
    },
    { id: "eks-cluster-subnet-id-form", at: (cluster) => cluster.get("vpcConfig", "subnetIds").items(), form: ONE_ID, via: { "eks.Cluster": "subnetIds" } },
    { id: "eks-cluster-security-group-id-form", at: (cluster) => cluster.get("vpcConfig", "securityGroupIds").items(), form: ONE_ID },
    { id: "eks-cluster-security-group-count", at: (cluster) => cluster.get("vpcConfig", "securityGroupIds"), count: { max: 5 } },
    { id: "eks-cluster-encrypted-resource-value", at: (cluster) => cluster.get("encryptionConfig", "resources").items(), oneOf: ["secrets"] },
    {
      id: "eks-cluster-node-pool-spelling",
      at: (cluster) => cluster.get("computeConfig", "nodePools").items(),
      spelling: ["general-purpose", "system"],
      via: { "eks.Cluster": "autoMode.computeConfig.nodePools" },
    },
    { id: "eks-cluster-outpost-count", at: (cluster) => cluster.get("outpostConfig", "outpostArns"), count: { max: 1 } },
    {
      id: "eks-cluster-scaling-tier-spelling",
      at: (cluster) => cluster.get("controlPlaneScalingConfig", "tier"),
      spelling: ["standard", "tier-xl", "tier-2xl", "tier-4xl", "tier-8xl"],
    },
    {
      id: "eks-cluster-egress-mode-spelling",
      at: (cluster) => cluster.get("vpcConfig", "controlPlaneEgressMode"),
      spelling: ["AWS_MANAGED", "CUSTOMER_ROUTED", "CUSTOMER_ISOLATED"],
    },
    { id: "eks-cluster-min-node-port-range", at: (cluster) => cluster.get("kubeApiServerConfig", "serviceNodePortRange", "minPort"), range: NODE_PORTS },
    { id: "eks-cluster-max-node-port-range", at: (cluster) => cluster.get("kubeApiServerConfig", "serviceNodePortRange", "maxPort"), range: NODE_PORTS },
    {
      id: "eks-cluster-scoring-strategy-value",
      at: (cluster) => cluster.get("kubeSchedulerConfig", "nodeResourcesFit", "scoringStrategy").get("type"),
      oneOf: ["LeastAllocated", "MostAllocated"],
    },
    {
      id: "eks-cluster-scoring-weight-range",
      at: (cluster) => cluster.get("kubeSchedulerConfig", "nodeResourcesFit", "scoringStrategy").each("resources", "weight"),
      range: PERCENT,
    },
  ]),
];

const nodeGroupLimits = [
  ...limitsOn(nodeGroup, { source: eksApi("CreateNodegroup"), via: "eks.ManagedNodeGroup" }, [
    {
      id: "eks-node-group-name-length",
      at: (group) => group.get("nodeGroupName"),
      length: { max: 63 },
      error: "nodeGroupName can't be longer than 63 characters",
    },
    {
      id: "eks-node-group-name-form",
      at: (group) => group.get("nodeGroupName"),
      form: EKS_NAME,
      error: "The nodegroup name parameter contains invalid characters",
    },
    { id: "eks-node-group-name-prefix-form", at: (group) => group.get("nodeGroupNamePrefix"), length: { max: 37 }, form: EKS_NAME },
    { id: "eks-node-group-role-is-arn", at: (group) => group.get("nodeRoleArn"), form: ARN },
    { id: "eks-node-group-subnet-id-form", at: (group) => group.each("subnetIds"), form: ONE_ID },
    { id: "eks-node-group-capacity-type-spelling", at: (group) => group.get("capacityType"), spelling: ["ON_DEMAND", "SPOT", "CAPACITY_BLOCK"] },
    { id: "eks-node-group-min-size-range", at: (group) => group.get("scalingConfig", "minSize"), range: { min: 0 } },
    { id: "eks-node-group-max-size-range", at: (group) => group.get("scalingConfig", "maxSize"), range: { min: 1 } },
    { id: "eks-node-group-taint-key-length", at: (group) => group.each("taints", "key"), length: { max: 63 } },
    { id: "eks-node-group-taint-value-length", at: (group) => group.each("taints", "value"), length: { max: 63 } },
    { id: "eks-node-group-taint-effect-value", at: (group) => group.each("taints", "effect"), oneOf: ["NO_SCHEDULE", "NO_EXECUTE", "PREFER_NO_SCHEDULE"] },
    { id: "eks-node-group-taint-count", at: (group) => group.get("taints"), count: { max: 50 } },
  ]),
  ...limitsOn(nodeGroup, eksApi("CreateNodegroup"), [
    { id: "eks-node-group-unavailable-range", at: (group) => group.get("updateConfig", "maxUnavailable"), range: { min: 1, max: 100 } },
    { id: "eks-node-group-unavailable-percentage-range", at: (group) => group.get("updateConfig", "maxUnavailablePercentage"), range: PERCENT },
    { id: "eks-node-group-update-strategy-spelling", at: (group) => group.get("updateConfig", "updateStrategy"), spelling: ["DEFAULT", "MINIMAL"] },
    {
      id: "eks-node-repair-unhealthy-percentage-range",
      at: (group) => group.get("nodeRepairConfig", "maxUnhealthyNodeThresholdPercentage"),
      range: { max: 100 },
    },
    {
      id: "eks-node-repair-parallel-percentage-range",
      at: (group) => group.get("nodeRepairConfig", "maxParallelNodesRepairedPercentage"),
      range: { max: 100 },
    },
    {
      id: "eks-node-repair-wait-range",
      at: (group) => group.get("nodeRepairConfig").each("nodeRepairConfigOverrides", "minRepairWaitTimeMins"),
      range: { min: 1 },
    },
    {
      id: "eks-node-repair-action-spelling",
      at: (group) => group.get("nodeRepairConfig").each("nodeRepairConfigOverrides", "repairAction"),
      spelling: ["Replace", "Reboot", "NoAction"],
    },
  ]),
];

const addonLimits = [
  ...limitsOn(addon, { source: eksApi("CreateAddon"), via: "eks.Addon" }, [
    { id: "eks-addon-create-conflicts-value", at: (addon) => addon.get("resolveConflictsOnCreate"), oneOf: ["NONE", "OVERWRITE"] },
    { id: "eks-addon-update-conflicts-value", at: (addon) => addon.get("resolveConflictsOnUpdate"), oneOf: ["NONE", "OVERWRITE", "PRESERVE"] },
    { id: "eks-addon-role-is-arn", at: (addon) => addon.get("serviceAccountRoleArn"), length: { max: 255 }, form: ARN },
  ]),
  ...limitsOn(addon, eksApi("CreateAddon"), [
    { id: "eks-addon-pod-identity-role-is-arn", at: (addon) => addon.each("podIdentityAssociations", "roleArn"), form: ARN },
    { id: "eks-addon-namespace-form", at: (addon) => addon.get("namespaceConfig", "namespace"), length: { max: 63 }, form: ADDON_NAMESPACE },
  ]),
];

const fargateLimits = limitsOn(fargateProfile, eksApi("CreateFargateProfile"), [
  {
    id: "eks-fargate-profile-name-form",
    at: (profile) => profile.get("fargateProfileName"),
    form: FARGATE_PROFILE_NAME,
    error: "The Fargate profile name parameter contains invalid characters",
  },
  { id: "eks-fargate-profile-subnet-id-form", at: (profile) => profile.each("subnetIds"), form: ONE_ID, via: { "eks.Cluster": "fargate.subnetIds" } },
  { id: "eks-fargate-profile-needs-selector", at: (profile) => profile.get("selectors"), count: { min: 1 }, via: { "eks.Cluster": "fargate.selectors" } },
  {
    id: "eks-fargate-profile-role-is-arn",
    at: (profile) => profile.get("podExecutionRoleArn"),
    form: ARN,
    via: { "eks.Cluster": "fargate.podExecutionRoleArn" },
  },
]);

const accessLimits = [
  ...limitsOn(accessEntry, eksApi("CreateAccessEntry"), [
    {
      id: "eks-access-entry-type-spelling",
      at: (entry) => entry.get("type"),
      spelling: ["STANDARD", "EC2", "EC2_LINUX", "EC2_WINDOWS", "FARGATE_LINUX", "HYBRID_LINUX", "HYPERPOD_LINUX"],
      via: { "eks.Cluster": "accessEntries" },
    },
  ]),
  ...limitsOn(accessPolicyAssociation, eksApi("AccessScope"), [
    {
      id: "eks-access-scope-type-value",
      at: (association) => association.get("accessScope", "type"),
      oneOf: ["cluster", "namespace"],
      via: { "eks.Cluster": "accessEntries" },
    },
  ]),
  ...limitsOn(podIdentityAssociation, eksApi("CreatePodIdentityAssociation"), [
    { id: "eks-pod-identity-role-is-arn", at: (association) => association.get("roleArn"), form: ARN },
  ]),
  ...limitsOn(identityProviderConfig, eksApi("OidcIdentityProviderConfigRequest"), [
    { id: "eks-identity-provider-issuer-form", at: (config) => config.get("oidc", "issuerUrl"), form: HTTPS_URL },
    {
      id: "eks-identity-provider-claim-length",
      at: (config) =>
        config
          .get("oidc", "requiredClaims")
          .entries()
          .map(([, value]) => value),
      length: { max: 253 },
    },
  ]),
];

const capabilityLimits = limitsOn(capability, eksApi("CreateCapability"), [
  { id: "eks-capability-role-is-arn", at: (capability) => capability.get("roleArn"), form: ARN },
  { id: "eks-capability-type-spelling", at: (capability) => capability.get("type"), spelling: ["ACK", "KRO", "ARGOCD"] },
  {
    id: "eks-capability-argo-role-spelling",
    at: (capability) => capability.get("configuration", "argoCd").each("rbacRoleMappings", "role"),
    spelling: ["ADMIN", "EDITOR", "VIEWER"],
  },
]);

const clusterPart = anyOf(nodeGroup, addon, fargateProfile, accessEntry, accessPolicyAssociation, podIdentityAssociation, identityProviderConfig);
const partLimits = limitsOn(clusterPart, eksApi("CreateAddon"), [{ id: "eks-addon-cluster-is-name", at: (part) => part.get("clusterName"), form: NOT_ARN }]);

export const eksLimits = [clusterLimits, nodeGroupLimits, addonLimits, fargateLimits, accessLimits, capabilityLimits, partLimits].flat();
