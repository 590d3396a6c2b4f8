import { aws, eksNodeGroup, iamRole, roleArn } from "../../../support/aws";
import type { RuleExamples } from "../../../support/examples";
import { unknown } from "../../../support/stack-spec";

const group = (description: unknown) => aws("ec2/SecurityGroup", { description });
const oidc = (thumbprintLists: unknown[]) =>
  aws("iam/OpenIdConnectProvider", { url: "https://example.com", clientIdLists: ["app"], thumbprintLists });
const thumbprints = (digits: string) => [...digits].map((digit) => digit.repeat(40));

export default {
  fails: [
    {
      title: "a security group description with an en dash",
      resources: { group: group("Workers – payments") },
      finds: { path: "description", says: "for description, use ASCII letters, digits, spaces and" },
    },
    {
      title: "a role name of 65 characters",
      resources: { role: iamRole(undefined, { name: "r".repeat(65) }) },
      finds: { path: "name", says: "at most 64 characters" },
    },
    {
      title: "a role's ARN where its name is wanted",
      resources: { profile: aws("iam/InstanceProfile", { role: roleArn("app") }) },
      finds: { path: "role", says: "The specified value for roleName is invalid" },
    },
    {
      title: "a taint effect in Kubernetes' spelling, on a component's child",
      resources: {
        workers: { type: "eks:index:ManagedNodeGroup", component: true },
        nodes: { ...eksNodeGroup({ taints: [{ key: "gpu", effect: "NoSchedule" }] }), parent: "workers" },
      },
      finds: {
        on: "nodes",
        path: "taints[0].effect",
        says: 'for taints on the eks.ManagedNodeGroup, use "NO_SCHEDULE"',
      },
    },
    {
      title: "a value outside a closed set",
      resources: { nodes: eksNodeGroup({ taints: [{ key: "gpu", effect: "EVICT" }] }) },
      finds: { path: "taints[0].effect", says: '"NO_SCHEDULE", "NO_EXECUTE" or "PREFER_NO_SCHEDULE"' },
    },
    {
      title: "a number below its range",
      resources: { role: iamRole(undefined, { maxSessionDuration: 900 }) },
      finds: { path: "maxSessionDuration", says: "at least 3600" },
    },
    {
      title: "a list that is too long",
      resources: { provider: oidc(thumbprints("123456")) },
      finds: { path: "thumbprintLists", says: "at most 5 elements" },
    },
    {
      title: "the path of a service-linked role",
      resources: { role: iamRole(undefined, { path: "/aws-service-role/eks.amazonaws.com/" }) },
      finds: { path: "path", says: "reserved", advisory: true },
    },
  ],
  passes: [
    { title: "a description with a hyphen", resources: { group: group("Workers - payments") } },
    {
      title: "an unknown element in a list that needs one",
      resources: { profile: aws("eks/FargateProfile", { selectors: [unknown] }) },
    },
    { title: "a value that AWS may have added", resources: { nodes: eksNodeGroup({ capacityType: "RESERVED" }) } },
    { title: "an empty string, which counts as unset", resources: { role: iamRole(undefined, { path: "" }) } },
    { title: "a list whose repeats the provider drops", resources: { provider: oidc(thumbprints("123455")) } },
    {
      title: "an unknown element, which may repeat",
      resources: { provider: oidc([...thumbprints("12345"), unknown]) },
    },
  ],
} satisfies RuleExamples;
