import { aws, iamRole } from "../../../support/aws";
import type { CheckExamples } from "../../../support/examples";
import { accepted, refused } from "../../../support/one-resource";
import { output, unknown } from "../../../support/stack-spec";

const arns = (count) => Array.from({ length: count }, (_, index) => `arn:aws:iam::111122223333:policy/p${index}`);
const identity = (kind) => (kind === "Role" ? iamRole() : aws(`iam/${kind}`, { path: "/" }));
const owned = (kind, type, inputs) =>
  aws(`iam/${kind}${type}`, { [kind.toLowerCase()]: output("owner", "name"), ...inputs });
const attached = (kind, policyArns) => ({
  owner: identity(kind),
  ...Object.fromEntries(
    policyArns.map((policyArn, index) => [`attachment${index}`, owned(kind, "PolicyAttachment", { policyArn })]),
  ),
});
const listing = (count) => iamRole(undefined, { managedPolicyArns: arns(count) });

function inline(size, name?) {
  const withId = (Id) => JSON.stringify({ Id, Statement: { Effect: "Allow", Action: "s3:*", Resource: "*" } });
  return owned("User", "Policy", { name, policy: withId("a".repeat(size - withId("").length)) });
}
const user = identity("User");
const large = inline(6000).inputs?.policy;

export default {
  "iam-identity-managed-policy-count": {
    fails: [
      {
        title: "eleven policies on a group",
        resources: attached("Group", arns(11)),
        finds: { on: "owner", path: "", says: "PoliciesPerGroup" },
      },
      {
        title: "eleven policies on a user",
        resources: attached("User", arns(11)),
        finds: { on: "owner", path: "", says: "10 by default", advisory: true },
      },
      {
        title: "21 policies on a user",
        resources: attached("User", arns(21)),
        finds: { on: "owner", path: "", says: "at most 20" },
      },
      refused("21 policies on a role", listing(21), "", "raise the account's quota", true),
      refused("25 policies on a role", listing(25), "", "20 by default", true),
      {
        title: "26 policies on a role, one of them the stack's own",
        resources: {
          owner: listing(25),
          policy: aws("iam/Policy", { policy: unknown }),
          attachment: owned("Role", "PolicyAttachment", { policyArn: output("policy", "arn") }),
        },
        finds: { on: "owner", path: "", says: "PoliciesPerRole" },
      },
    ],
    passes: [
      { title: "ten policies on a group", resources: attached("Group", arns(10)) },
      accepted("20 policies on a role", listing(20)),
      { title: "repeated and unknown policies", resources: attached("Group", [...arns(10), ...arns(1), unknown]) },
    ],
  },
  "iam-identity-inline-policies-total-length": {
    fails: [
      {
        title: "inline policies that are too large together",
        resources: { owner: user, a: inline(1024), b: inline(1025) },
        finds: { on: "owner", path: "", says: "Maximum policy size" },
      },
      {
        title: "an inline policy that fills the limit, beside another",
        resources: { owner: user, a: inline(2048), b: inline(200) },
        finds: { on: "owner", path: "", says: "Maximum policy size" },
      },
    ],
    passes: [
      { title: "inline policies that just fit", resources: { owner: user, a: inline(1024), b: inline(1024) } },
      {
        title: "inline policies that overwrite each other",
        resources: { owner: user, a: inline(1500, "p"), b: inline(1500, "p"), c: inline(1500, unknown) },
      },
      {
        title: "a policy that an imported role lists as well",
        resources: {
          owner: iamRole(undefined, { inlinePolicies: [{ name: "p", policy: large }] }),
          a: owned("Role", "Policy", { name: "p", policy: large }),
        },
      },
    ],
  },
} satisfies CheckExamples;
