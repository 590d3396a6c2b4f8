import { roleArn } from "../../support/aws";
import type { CheckExamples } from "../../support/examples";
import { awsAuth, nodeMapping } from "../../support/placed";

const IAM = "arn:aws:iam::111122223333";
const roles = (mapRoles: string) => ({ auth: awsAuth({ mapRoles }) });
const badArn = (title: string, arn: string, says: string) => ({
  title,
  resources: roles(nodeMapping(arn)),
  finds: { path: "data.mapRoles[0].rolearn", says },
});
const mapped = (username: string, groups: string[]) =>
  roles(JSON.stringify([{ rolearn: roleArn("nodes"), username, groups }]));

export default {
  "kubernetes-aws-auth-mapping-names-principal": {
    fails: [
      badArn("a role's ARN with its path", roleArn("teams/nodes"), "includes the role's path"),
      badArn("an instance profile", `${IAM}:instance-profile/nodes`, "instance profile"),
      badArn("a session", "arn:aws:sts::111122223333:assumed-role/nodes/i-1", "session"),
      badArn("a group", `${IAM}:group/admins`, "one IAM role or user"),
      badArn("a wildcard", roleArn("nodes-*"), "one IAM role or user"),
      badArn("a bare name", "nodes", "one IAM role or user"),
      badArn("a region", "arn:aws:iam:us-east-1:111122223333:role/nodes", "one IAM role or user"),
      badArn("no account", "arn:aws:iam:::role/nodes", "one IAM role or user"),
      {
        title: "the aws-auth of an eks.Cluster",
        resources: {
          demo: { type: "eks:index:Cluster", component: true },
          auth: { ...awsAuth({ mapRoles: nodeMapping(roleArn("a/b")) }), parent: "demo" },
        },
        finds: {
          on: "auth",
          path: "data.mapRoles[0].rolearn",
          says: "roleMappings or instanceRoles on the eks.Cluster",
        },
      },
    ],
    passes: [
      { title: "a role's ARN without its path", resources: roles(nodeMapping(roleArn("nodes"))) },
      {
        title: "a role listed in both forms",
        resources: roles(nodeMapping(roleArn("teams/Nodes")) + nodeMapping(roleArn("Nodes"))),
      },
      {
        title: "a user with a path, and the root user",
        resources: { auth: awsAuth({ mapUsers: `- userarn: ${IAM}:user/teams/ada\n- userarn: ${IAM}:root` }) },
      },
    ],
  },
  "kubernetes-aws-auth-mapping-needs-node-identity": {
    fails: [
      {
        title: "nodes without their group",
        resources: mapped("system:node:{{EC2PrivateDNSName}}", ["system:bootstrappers"]),
        finds: { path: "data.mapRoles[0].groups", says: "lacks system:nodes" },
      },
      {
        title: "braces lost to a format string",
        resources: mapped("system:node:{EC2PrivateDNSName}", ["system:nodes"]),
        finds: { path: "data.mapRoles[0].username", says: "both pairs of braces" },
      },
    ],
    passes: [
      {
        title: "nodes with both groups",
        resources: mapped("system:node:{{EC2PrivateDNSName}}", ["system:bootstrappers", "system:nodes"]),
      },
      { title: "Fargate's user name", resources: mapped("system:node:{{SessionName}}", ["system:nodes"]) },
      {
        title: "an administrator who is also in system:nodes",
        resources: mapped("admin", ["system:masters", "system:nodes"]),
      },
    ],
  },
} satisfies CheckExamples;
