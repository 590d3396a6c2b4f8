// A whole EKS stack in which every resource refers to the others by their outputs, sound and with faults.
import { aws, eksCluster, eksNodeGroup, iamRole } from "../support/aws";
import { forwardTo, idOf, lbBalancer, lbListener, lbTargets, network, networkSubnet } from "../support/aws-network";
import { accessEntry, fargateProfile, idsOf, policyAssociation } from "../support/eks-clusters";
import { attached, eksAddon } from "../support/eks-nodes";
import { output, type ResourceSpec, type StackSpec } from "../support/stack-spec";

type Resources = Record<string, ResourceSpec>;

const arnOf = (key: string): unknown => output(key, "arn");
const clusterName = output("cluster", "name");
const vpcId = idOf("vpc");
const privateSubnets = idsOf("privateA", "privateB");

const subnetIn = (zone: string, cidrBlock: string, inputs = {}): ResourceSpec =>
  networkSubnet(cidrBlock, { availabilityZone: `us-east-2${zone}`, ...inputs });
const routed = (subnet: string, table: string): ResourceSpec =>
  aws("ec2/RouteTableAssociation", { subnetId: idOf(subnet), routeTableId: idOf(table) });
const defaultRoute = (table: string, target: object): ResourceSpec =>
  aws("ec2/Route", { routeTableId: idOf(table), destinationCidrBlock: "0.0.0.0/0", ...target });
const nodeTemplate = (inputs = {}): ResourceSpec =>
  aws("ec2/LaunchTemplate", { metadataOptions: { httpTokens: "required" }, ...inputs });
const fromBalancer = aws("vpc/SecurityGroupIngressRule", {
  securityGroupId: idOf("clusterGroup"),
  referencedSecurityGroupId: idOf("balancerGroup"),
  ipProtocol: "tcp",
  fromPort: 8080,
  toPort: 8080,
});

const networking: Resources = {
  vpc: network(),
  gateway: aws("ec2/InternetGateway", { vpcId }),
  publicA: subnetIn("a", "10.0.0.0/24", { mapPublicIpOnLaunch: true }),
  publicB: subnetIn("b", "10.0.1.0/24", { mapPublicIpOnLaunch: true }),
  privateA: subnetIn("a", "10.0.16.0/20"),
  privateB: subnetIn("b", "10.0.32.0/20"),
  address: aws("ec2/Eip", { domain: "vpc" }),
  nat: aws("ec2/NatGateway", { subnetId: idOf("publicA"), allocationId: idOf("address") }),
  publicTable: aws("ec2/RouteTable", { vpcId }),
  privateTable: aws("ec2/RouteTable", { vpcId }),
  publicRoute: defaultRoute("publicTable", { gatewayId: idOf("gateway") }),
  privateRoute: defaultRoute("privateTable", { natGatewayId: idOf("nat") }),
  publicARoutes: routed("publicA", "publicTable"),
  publicBRoutes: routed("publicB", "publicTable"),
  privateARoutes: routed("privateA", "privateTable"),
  privateBRoutes: routed("privateB", "privateTable"),
  clusterGroup: aws("ec2/SecurityGroup", { vpcId }),
  balancerGroup: aws("ec2/SecurityGroup", { vpcId }),
  fromBalancer,
};

const identities: Resources = {
  clusterRole: iamRole("eks.amazonaws.com"),
  nodeRole: iamRole(),
  fargateRole: iamRole("eks-fargate-pods.amazonaws.com"),
  teamRole: iamRole(),
  clusterPolicy: attached("AmazonEKSClusterPolicy", output("clusterRole", "name")),
  workerPolicy: attached("AmazonEKSWorkerNodePolicy", output("nodeRole", "name")),
  registryPolicy: attached("AmazonEC2ContainerRegistryReadOnly", output("nodeRole", "name")),
  cniPolicy: attached("AmazonEKS_CNI_Policy", output("nodeRole", "name")),
};

const fargateIn = (subnetIds: unknown[]): ResourceSpec =>
  fargateProfile({ clusterName, podExecutionRoleArn: arnOf("fargateRole"), subnetIds });
const nodesWith = (inputs = {}): ResourceSpec =>
  eksNodeGroup({ clusterName, nodeRoleArn: arnOf("nodeRole"), subnetIds: privateSubnets, ...inputs });

const kubernetes: Resources = {
  cluster: eksCluster({
    version: "1.35",
    roleArn: arnOf("clusterRole"),
    vpcConfig: { subnetIds: privateSubnets, securityGroupIds: idsOf("clusterGroup") },
  }),
  template: nodeTemplate(),
  nodes: nodesWith({
    instanceTypes: ["m7i.large"],
    launchTemplate: { id: idOf("template"), version: output("template", "latestVersion") },
  }),
  fargate: fargateIn(privateSubnets),
  cni: eksAddon("vpc-cni", { clusterName }),
  dns: eksAddon("coredns", { clusterName }, { dependsOn: ["nodes"] }),
  team: accessEntry({ clusterName, principalArn: arnOf("teamRole") }),
  teamView: policyAssociation({ clusterName, principalArn: output("team", "principalArn") }),
};

const balancing: Resources = {
  balancer: lbBalancer({
    internal: false,
    subnets: idsOf("publicA", "publicB"),
    securityGroups: idsOf("balancerGroup"),
  }),
  targets: lbTargets({ vpcId, targetType: "ip" }),
  listener: lbListener({ loadBalancerArn: arnOf("balancer"), defaultActions: [forwardTo(arnOf("targets"))] }),
};

export const soundEksStack: StackSpec = { resources: { ...networking, ...identities, ...kubernetes, ...balancing } };

/** No fault shows on one resource alone. */
export const faultyEksStack: StackSpec = {
  resources: {
    ...soundEksStack.resources,
    overlapping: subnetIn("c", "10.0.17.0/24"),
    secondRoute: defaultRoute("privateTable", { transitGatewayId: "tgw-0a1b2c3d4e5f60001" }),
    fromBalancerAgain: fromBalancer,
    otherVpc: network("10.1.0.0/16"),
    stray: subnetIn("a", "10.1.0.0/24", { vpcId: idOf("otherVpc") }),
    strayRoutes: routed("stray", "privateTable"),
    strayNodes: nodesWith({ subnetIds: idsOf("stray") }),
    newerNodes: nodesWith({ version: "1.36" }),
    nodeRole: iamRole("eks.amazonaws.com"),
    template: nodeTemplate({ instanceType: "m7i.large" }),
    fargate: fargateIn(idsOf("privateA", "publicB")),
    cniAgain: eksAddon("vpc-cni", { clusterName }),
    teamAgain: accessEntry({ clusterName, principalArn: arnOf("teamRole") }),
    oneZone: lbBalancer({ subnets: idsOf("privateA", "publicA") }),
    targets: lbTargets({ vpcId, protocol: "TCP" }),
  },
};
