import { aws, iamRole, roleArn } from "../../../support/aws";
import type { RuleExamples } from "../../../support/examples";
import { accepted, refused } from "../../../support/one-resource";
import { unknown } from "../../../support/stack-spec";

const TRUST = { Effect: "Allow", Principal: { Service: "ec2.amazonaws.com" }, Action: "sts:AssumeRole" };
const roleWith = (...Statement) => aws("iam/Role", { assumeRolePolicy: { Version: "2012-10-17", Statement } });
const stating = (changes) => roleWith({ ...TRUST, ...changes });
const trusting = (Principal) => stating({ Principal });
const S = "assumeRolePolicy.Statement[0]";

export default {
  fails: [
    refused(
      "a Resource in a trust policy",
      stating({ Resource: "*" }),
      `${S}.Resource`,
      "Has prohibited field Resource",
    ),
    refused(
      "a NotPrincipal",
      stating({ Principal: undefined, NotPrincipal: { AWS: "*" } }),
      `${S}.NotPrincipal`,
      "not allowed",
    ),
    refused("no Principal", trusting(undefined), S, "Missing required field Principal"),
    refused("a bare star as the principal", trusting("*"), `${S}.Principal`, "what kind of principal"),
    refused(
      "a kind of principal in lower case",
      trusting({ service: "ec2.amazonaws.com" }),
      `${S}.Principal.service`,
      "AWS, Service or Federated",
    ),
    refused("a service's short name", trusting({ Service: ["ec2"] }), `${S}.Principal.Service[0]`, "full name"),
    refused(
      "a wildcard service",
      trusting({ Service: "*.amazonaws.com" }),
      `${S}.Principal.Service`,
      "Invalid principal in policy",
    ),
    refused("a service under AWS", trusting({ AWS: "ec2.amazonaws.com" }), `${S}.Principal.AWS`, "Invalid principal"),
    refused("a wildcard in a role's ARN", trusting({ AWS: roleArn("ci-*") }), `${S}.Principal.AWS`, "no wildcard"),
    refused("a wildcard account", trusting({ AWS: "arn:aws:iam::*:root" }), `${S}.Principal.AWS`, "no wildcard"),
    refused(
      "a group",
      trusting({ AWS: "arn:aws:iam::111122223333:group/admins" }),
      `${S}.Principal.AWS`,
      "role or user",
    ),
    refused("no Action", stating({ Action: undefined }), S, "has no Action"),
    refused(
      "a permission as the action",
      stating({ Action: "s3:GetObject" }),
      `${S}.Action`,
      "may only specify STS AssumeRole actions",
    ),
    refused("every STS action", stating({ Action: ["sts:*"] }), `${S}.Action[0]`, "not an action that assumes", true),
    refused(
      "a misspelt operator",
      stating({ Condition: { StringMatch: { a: "b" } } }),
      `${S}.Condition.StringMatch`,
      "operator",
    ),
    refused("text that is no JSON", aws("iam/Role", { assumeRolePolicy: "trust.json" }), "assumeRolePolicy", "JSON"),
    refused(
      "one Sid twice",
      roleWith({ ...TRUST, Sid: "A" }, { ...TRUST, Sid: "A" }),
      "assumeRolePolicy.Statement[1].Sid",
      "repeats",
      true,
    ),
    ...Object.entries({
      "an empty Federated principal": "",
      "a Federated principal made of a missing value": "undefined",
      "a role as the Federated principal": "arn:aws:iam::111122223333:role/ci.deploy",
      "a provider's ARN without its account": "arn:aws:iam:oidc-provider/example.com",
    }).map(([title, Federated]) =>
      refused(title, trusting({ Federated }), `${S}.Principal.Federated`, "must be valid domain names"),
    ),
    refused("any action at all", stating({ Action: "*" }), `${S}.Action`, "not an action that assumes", true),
  ],
  passes: [
    accepted("a trust policy without a Resource", stating({})),
    accepted("the policy as text", iamRole()),
    accepted(
      "accounts, roles, sessions and unique ids",
      trusting({
        AWS: [
          "*",
          "111122223333",
          roleArn("team/ci"),
          "arn:aws:sts::111122223333:assumed-role/ci/job",
          "AROADBQP57FF2AEXAMPLE",
        ],
      }),
    ),
    accepted(
      "a federated principal",
      stating({ Principal: { Federated: "accounts.google.com" }, Action: "sts:AssumeRoleWithWebIdentity" }),
    ),
    accepted("an STS action that AWS may have added", stating({ Action: ["sts:TagSession", "sts:SetAnything"] })),
    accepted("a Deny of every action", stating({ Effect: "Deny", Action: "*" })),
    accepted("an unknown principal", trusting(unknown)),
    accepted(
      "every kind of Federated principal",
      trusting({
        Federated: [
          "*",
          "accounts.google.com",
          "arn:aws:iam::111122223333:saml-provider/sso",
          "arn:aws-cn:iam::111122223333:oidc-provider/example.com",
          "AIDA0A1B2C3D4E5F6G7H8",
          unknown,
        ],
      }),
    ),
  ],
} satisfies RuleExamples;
