import { podIdentity } from "../../support/eks-clusters";
import type { CheckExamples } from "../../support/examples";
import { unknown } from "../../support/stack-spec";

const policy = JSON.stringify({
  Version: "2012-10-17",
  Statement: [{ Effect: "Allow", Action: "s3:GetObject", Resource: "*" }],
});
const web = (inputs: Record<string, unknown>) => ({ web: podIdentity(inputs) });

export default {
  "eks-pod-identity-name-form": {
    fails: [
      {
        title: "a wildcard for the service account",
        resources: web({ serviceAccount: "*" }),
        finds: { path: "serviceAccount", says: "contains invalid characters" },
      },
      {
        title: "a namespace with a dot",
        resources: web({ namespace: "shop.eu" }),
        finds: { path: "namespace", says: "RFC 1123 label" },
      },
    ],
    passes: [
      { title: "one service account", resources: web({ serviceAccount: "web.eu" }) },
      {
        title: "unknown names and an unknown policy",
        resources: web({ namespace: unknown, serviceAccount: unknown, policy: unknown }),
      },
    ],
  },
  "eks-pod-identity-policy-excludes-session-tags": {
    fails: [
      {
        title: "a policy beside session tags",
        resources: web({ policy }),
        finds: { path: "disableSessionTags", says: "must be set to true" },
      },
    ],
    passes: [
      { title: "a policy without session tags", resources: web({ policy, disableSessionTags: true }) },
      { title: "an empty policy", resources: web({ policy: "" }) },
    ],
  },
} satisfies CheckExamples;
