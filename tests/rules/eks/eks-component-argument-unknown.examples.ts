import { aws } from "../../support/aws";
import type { CheckExamples } from "../../support/examples";
import { object } from "../../support/kubernetes";
import { unknown } from "../../support/stack-spec";

const cluster = (inputs = {}) => ({ type: "eks:index:Cluster", component: true, inputs });
const storageClass = (name: string) => ({
  ...object("storage.k8s.io/v1", "StorageClass", { metadata: { name: "fast" }, provisioner: "ebs.csi.aws.com" }),
  name,
  parent: "demo",
});
const advice = (path: string, says: string) => ({ path, says, advisory: true as const });

export default {
  "eks-cluster-component-needs-plain-map": {
    fails: [
      {
        title: "the child that eks.Cluster makes when storageClasses is an Output",
        resources: { demo: cluster(), junk: storageClass("demo-__pulumiOutput") },
        finds: { on: "junk", path: "", says: "give storageClasses as a plain map" },
      },
      {
        title: "the child that it makes when accessEntries is an Output",
        resources: {
          demo: cluster(),
          junk: aws("eks/AccessEntry", { clusterName: "demo" }, { name: "demo-__pulumiOutput", parent: "demo" }),
        },
        finds: { on: "junk", path: "", says: "an Output for accessEntries" },
      },
    ],
    passes: [
      { title: "the child made from a plain map", resources: { demo: cluster(), fast: storageClass("demo-fast") } },
      {
        title: "a resource of that name outside the component",
        resources: { own: { ...storageClass("own-__pulumiOutput"), parent: undefined } },
      },
    ],
  },
  "eks-component-needs-plain-argument": {
    fails: [
      {
        title: "Outputs for plain arguments of a cluster",
        resources: {
          demo: cluster({
            skipDefaultNodeGroup: unknown,
            autoMode: { enabled: unknown },
            corednsAddonOptions: unknown,
            accessEntries: { admin: { principalArn: unknown, accessPolicies: unknown } },
          }),
        },
        finds: [
          advice("skipDefaultNodeGroup", "always counts as true"),
          advice("autoMode.enabled", "as a plain value"),
          advice("corednsAddonOptions", "as a plain value"),
          advice("accessEntries.admin.accessPolicies", "as a plain value"),
        ],
      },
      {
        title: "an Output for an argument that brings a launch template",
        resources: {
          nodes: { type: "eks:index:ManagedNodeGroup", component: true, inputs: { enableIMDSv2: unknown } },
        },
        finds: advice("enableIMDSv2", "decide which resources to make"),
      },
    ],
    passes: [
      {
        title: "plain arguments with an Output in a leaf",
        resources: {
          demo: cluster({
            skipDefaultNodeGroup: true,
            accessEntries: { admin: { principalArn: unknown, accessPolicies: {} } },
          }),
        },
      },
      {
        title: "a role mapping whose ARN is unknown",
        resources: { demo: cluster({ roleMappings: [{ roleArn: unknown, username: "admin", groups: ["admins"] }] }) },
      },
    ],
  },
  "eks-cluster-component-needs-known-fargate": {
    fails: [
      {
        title: "an unknown inside the Fargate settings",
        resources: { demo: cluster({ fargate: { podExecutionRoleArn: unknown } }) },
        finds: advice("fargate", "show the existing ones as deletes"),
      },
    ],
    passes: [
      { title: "known Fargate settings", resources: { demo: cluster({ fargate: true, authenticationMode: "API" }) } },
    ],
  },
  "eks-component-api-mode-excludes-unknown-mappings": {
    fails: [
      {
        title: "unknown lists of mappings in API mode",
        resources: { demo: cluster({ authenticationMode: "API", roleMappings: unknown, instanceRoles: unknown }) },
        finds: [advice("roleMappings", "use accessEntries"), advice("instanceRoles", "would throw during the deploy")],
      },
    ],
    passes: [
      { title: "an unknown list of mappings beside aws-auth", resources: { demo: cluster({ roleMappings: unknown }) } },
    ],
  },
} satisfies CheckExamples;
