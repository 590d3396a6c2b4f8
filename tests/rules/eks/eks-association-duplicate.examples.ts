import { roleArn } from "../../support/aws";
import { accessEntry, podIdentity, policyAssociation, VIEW_POLICY } from "../../support/eks-clusters";
import type { CheckExamples } from "../../support/examples";
import { output, unknown } from "../../support/stack-spec";

const fromEntry = policyAssociation({ principalArn: output("entry", "principalArn") });

export default {
  "eks-pod-identity-service-account-unique": {
    fails: [
      {
        title: "two roles for one service account",
        resources: { reader: podIdentity(), writer: podIdentity({ roleArn: roleArn("writer") }) },
        finds: { on: "writer", path: "serviceAccount", says: 'the same service account as "reader"' },
      },
    ],
    passes: [
      {
        title: "two service accounts",
        resources: { reader: podIdentity(), writer: podIdentity({ serviceAccount: "worker" }) },
      },
      {
        title: "one name in two namespaces",
        resources: { shop: podIdentity(), blog: podIdentity({ namespace: "blog" }) },
      },
      {
        title: "one service account in two clusters",
        resources: { blue: podIdentity(), green: podIdentity({ clusterName: "green" }) },
      },
      {
        title: "two unknown service accounts",
        resources: {
          first: podIdentity({ serviceAccount: unknown }),
          second: podIdentity({ serviceAccount: unknown }),
        },
      },
    ],
  },
  "eks-access-policy-association-unique": {
    fails: [
      {
        title: "one policy associated twice",
        resources: { first: policyAssociation(), second: policyAssociation() },
        finds: { on: "second", path: "policyArn", says: 'by "first"', advisory: true },
      },
      {
        title: "one policy associated twice through an entry",
        resources: { entry: accessEntry({ principalArn: unknown }), first: fromEntry, second: fromEntry },
        finds: { on: "second", path: "policyArn", says: 'by "first"', advisory: true },
      },
    ],
    passes: [
      {
        title: "two policies for one principal",
        resources: {
          view: policyAssociation(),
          edit: policyAssociation({ policyArn: VIEW_POLICY.replace("View", "Edit") }),
        },
      },
      {
        title: "one policy for two principals",
        resources: { team: policyAssociation(), guests: policyAssociation({ principalArn: roleArn("guests") }) },
      },
    ],
  },
} satisfies CheckExamples;
