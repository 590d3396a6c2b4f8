import { aws, eksCluster, eksNodeGroup, iamRole, roleArn, SUBNET_IDS } from "../../support/aws";
import type { CheckExamples } from "../../support/examples";
import { patch } from "../../support/kubernetes";
import { addMetadata, after, awsAuth, nodeMapping, onEks } from "../../support/placed";
import { output, unknown } from "../../support/stack-spec";

const NODES = nodeMapping(roleArn("demo-nodes"));
const OTHERS = nodeMapping(roleArn("others"));
const inMode = (authenticationMode: unknown) => eksCluster({ accessConfig: { authenticationMode } });
const forced = (mapRoles: unknown) =>
  patch(addMetadata(awsAuth({ mapRoles }), { annotations: { "pulumi.com/patchForce": "true" } }));
const stackWith = (auth: ReturnType<typeof awsAuth>, more = {}) =>
  onEks({ cluster: inMode("CONFIG_MAP"), nodes: eksNodeGroup(), auth: after("nodes", auth), ...more });
const newRole = {
  role: iamRole("ec2.amazonaws.com", { name: "demo-nodes" }),
  nodes: eksNodeGroup({ nodeRoleArn: output("role", "arn") }),
};
const profile = aws("eks/FargateProfile", {
  clusterName: "demo",
  podExecutionRoleArn: roleArn("pods"),
  subnetIds: SUBNET_IDS,
  selectors: [{ namespace: "jobs" }],
});
const dropped = (name: string) => ({
  on: "auth",
  path: "data.mapRoles",
  says: `leaves out the role of the nodes of "${name}"`,
});

export default {
  "kubernetes-aws-auth-precedes-managed-nodes": {
    fails: [
      {
        title: "aws-auth created after a managed node group",
        resources: stackWith(awsAuth({ mapRoles: NODES })),
        finds: { on: "auth", path: "", says: "already exists" },
      },
      {
        title: "a Patch that is not forced",
        resources: stackWith(patch(awsAuth({ mapRoles: NODES }))),
        finds: { on: "auth", path: "", says: "conflict" },
      },
      {
        title: "aws-auth created beside a managed node group",
        resources: onEks({ auth: awsAuth({ mapRoles: NODES }), nodes: eksNodeGroup() }),
        finds: { on: "auth", path: "", says: "may be created after" },
      },
    ],
    passes: [
      { title: "a forced Patch that keeps the nodes' role", resources: stackWith(forced(NODES)) },
      {
        title: "aws-auth created before the nodes",
        resources: onEks({ auth: awsAuth({ mapRoles: NODES }), nodes: after("auth", eksNodeGroup()) }),
      },
      { title: "a Patch of the users alone", resources: stackWith(patch(awsAuth({ mapUsers: "[]" }))) },
      { title: "an unknown mode", resources: stackWith(awsAuth({ mapRoles: OTHERS }), { cluster: inMode(unknown) }) },
      {
        title: "the aws-auth of an eks.Cluster, whose order does not show",
        resources: onEks({
          demo: { type: "eks:index:Cluster", component: true },
          auth: { ...awsAuth({ mapRoles: NODES }), parent: "demo" },
          nodes: eksNodeGroup(),
        }),
      },
    ],
  },
  "kubernetes-aws-auth-keeps-node-roles": {
    fails: [
      { title: "a list without the nodes' role", resources: stackWith(forced(OTHERS)), finds: dropped("nodes") },
      {
        title: "a list without a role of the stack",
        resources: stackWith(forced(OTHERS), newRole),
        finds: dropped("nodes"),
      },
      {
        title: "a list without Fargate's role",
        resources: stackWith(forced(NODES), { profile }),
        finds: dropped("profile"),
      },
    ],
    passes: [
      { title: "a list with the nodes' role", resources: stackWith(forced(OTHERS + NODES)) },
      { title: "a list with a role of the stack", resources: stackWith(forced(NODES), newRole) },
      {
        title: "nodes that have an access entry",
        resources: stackWith(forced(OTHERS), { cluster: inMode("API_AND_CONFIG_MAP") }),
      },
      {
        title: "a profile that is created later",
        resources: stackWith(forced(NODES), { profile: after("auth", profile) }),
      },
      { title: "an unknown list", resources: stackWith(forced(unknown)) },
      {
        title: "a list whose changes are ignored",
        resources: stackWith({ ...forced(OTHERS), ignoreChanges: ["data"] }),
      },
    ],
  },
  "kubernetes-aws-auth-needs-config-map-mode": {
    fails: [
      {
        title: "a cluster in API mode",
        resources: stackWith(awsAuth({ mapRoles: OTHERS }), { cluster: inMode("API") }),
        finds: { on: "auth", path: "", says: "AccessEntry" },
      },
    ],
    passes: [
      {
        title: "a cluster that reads aws-auth too",
        resources: onEks({ cluster: inMode("API_AND_CONFIG_MAP"), auth: awsAuth({ mapRoles: OTHERS }) }),
      },
    ],
  },
} satisfies CheckExamples;
