// The pages and errors that several rules about nodes and add-ons cite.
import { eksApi } from "../aws/api-reference";

export const CREATE_ADDON = eksApi("CreateAddon");
export const CREATE_NODEGROUP = eksApi("CreateNodegroup");
export const CAPACITY_BLOCKS = "https://docs.aws.amazon.com/eks/latest/userguide/capacity-blocks-mng.html";
export const FARGATE_PROFILES = "https://docs.aws.amazon.com/eks/latest/userguide/fargate-profile.html";
export const LAUNCH_TEMPLATES = "https://docs.aws.amazon.com/eks/latest/userguide/launch-templates.html";
export const NETWORK_REQUIREMENTS = "https://docs.aws.amazon.com/eks/latest/userguide/network-reqs.html";
export const NODE_ROLE = "https://docs.aws.amazon.com/eks/latest/userguide/create-node-role.html";
export const KUBELET_FLAGS = "https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/";

export const NO_NODES = "The nodes would not join, and the group would end in NodeCreationFailure.";
export const FAILED_TO_JOIN = "Instances failed to join the kubernetes cluster";
