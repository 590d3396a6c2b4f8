import type { eks } from "@pulumi/aws";
import type { ClusterArgs, ManagedNodeGroupArgs } from "@pulumi/eks";
import { resourceType } from "../../core/graph/resource-type";

export const cluster = resourceType<eks.ClusterArgs>("aws:eks/cluster:Cluster");
export const nodeGroup = resourceType<eks.NodeGroupArgs>("aws:eks/nodeGroup:NodeGroup");
export const addon = resourceType<eks.AddonArgs>("aws:eks/addon:Addon");
export const fargateProfile = resourceType<eks.FargateProfileArgs>("aws:eks/fargateProfile:FargateProfile");
export const accessEntry = resourceType<eks.AccessEntryArgs>("aws:eks/accessEntry:AccessEntry");
export const accessPolicyAssociation = resourceType<eks.AccessPolicyAssociationArgs>(
  "aws:eks/accessPolicyAssociation:AccessPolicyAssociation",
);

export const podIdentityAssociation = resourceType<eks.PodIdentityAssociationArgs>(
  "aws:eks/podIdentityAssociation:PodIdentityAssociation",
);
export const identityProviderConfig = resourceType<eks.IdentityProviderConfigArgs>(
  "aws:eks/identityProviderConfig:IdentityProviderConfig",
);

export const clusterComponent = resourceType<ClusterArgs>("eks:index:Cluster");
export const managedNodeGroupComponent = resourceType<ManagedNodeGroupArgs>("eks:index:ManagedNodeGroup");
