import { roleArn } from "../../support/aws";
import type { CheckExamples } from "../../support/examples";
import { patch } from "../../support/kubernetes";
import { addMetadata, awsAuth, core, inNamespace, nodeMapping } from "../../support/placed";
import { unknown } from "../../support/stack-spec";

const NODES = nodeMapping(roleArn("nodes"));
const roles = (mapRoles: unknown) => ({ auth: awsAuth({ mapRoles }) });
const admin = (rest: string) => `- rolearn: ${roleArn("admin")}\n  ${rest}\n`;

export default {
  "kubernetes-aws-auth-list-form": {
    fails: [
      {
        title: "a mapping that is wrongly indented",
        resources: roles(admin("  username: admin")),
        finds: { path: "data.mapRoles", says: "is not valid YAML (line 1)" },
      },
      {
        title: "a Patch whose users are no list",
        resources: { auth: patch(awsAuth({ mapUsers: "userarn: x" })) },
        finds: { path: "data.mapUsers", says: "not a YAML list" },
      },
      {
        title: "an alias of nothing",
        resources: roles("- *nodes"),
        finds: { path: "data.mapRoles", says: "not valid YAML" },
      },
      {
        title: "a list of bare ARNs",
        resources: roles(`- ${roleArn("admin")}`),
        finds: { path: "data.mapRoles[0]", says: "not a mapping" },
      },
      {
        title: "a misspelt key in a Patch",
        resources: { auth: patch(awsAuth({ mapRoles: "- role_arn: x" })) },
        finds: { path: "data.mapRoles[0]", says: "has no rolearn" },
      },
      {
        title: "a template without quotes",
        resources: roles(admin("username: {{SessionName}}")),
        finds: { path: "data.mapRoles[0].username", says: "quotes" },
      },
      {
        title: "one group as a string",
        resources: roles(admin("groups: system:masters")),
        finds: { path: "data.mapRoles[0].groups", says: "list of strings" },
      },
      {
        title: "a group that reads as a map",
        resources: roles(admin("groups: [system: masters]")),
        finds: { path: "data.mapRoles[0].groups", says: "list of strings" },
      },
    ],
    passes: [
      { title: "a mapping whose keys are aligned", resources: roles(admin("username: admin")) },
      {
        title: "JSON with keys in another case",
        resources: roles(JSON.stringify([{ roleARN: roleArn("admin"), groups: ["admins"] }])),
      },
      { title: "an empty text", resources: roles("") },
      { title: "a permission set", resources: roles("- sso: { permissionSetName: Admin }") },
      { title: "an unknown text", resources: roles(unknown) },
    ],
  },
  "kubernetes-aws-auth-key-spelling": {
    fails: [
      {
        title: "a misspelt list",
        resources: { auth: awsAuth({ maprole: NODES }) },
        finds: { path: "data.maprole", says: "call it mapRoles" },
      },
    ],
    passes: [{ title: "a list of mappings", resources: roles(NODES) }],
  },
  "kubernetes-aws-auth-name-and-namespace-value": {
    fails: [
      {
        title: "no namespace",
        resources: { auth: core("ConfigMap", "aws-auth", { data: { mapRoles: NODES } }) },
        finds: { path: "metadata.namespace", says: "is not kube-system" },
      },
      {
        title: "an auto-name",
        resources: { "aws-auth": addMetadata(awsAuth({ mapRoles: NODES }), { name: undefined }) },
        finds: { path: "metadata.name", says: "random suffix" },
      },
    ],
    passes: [
      { title: "aws-auth in kube-system", resources: roles(NODES) },
      { title: "an unknown namespace", resources: { auth: inNamespace(unknown, awsAuth({ mapRoles: NODES })) } },
      { title: "another ConfigMap", resources: { copy: core("ConfigMap", "copy", { data: { mapRoles: "a: b: c" } }) } },
    ],
  },
} satisfies CheckExamples;
