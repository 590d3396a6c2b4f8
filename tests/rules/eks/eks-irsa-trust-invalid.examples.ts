import { aws } from "../../support/aws";
import type { CheckExamples } from "../../support/examples";
import { unknown } from "../../support/stack-spec";

const ISSUER = "oidc.eks.us-east-2.amazonaws.com/id/0A1B";
const PROVIDER = `arn:aws:iam::111122223333:oidc-provider/${ISSUER}`;
const SUBJECT = "system:serviceaccount:shop:web";
const STATEMENT = "assumeRolePolicy.Statement[0]";

function trusting(operator: string, key: string, value: unknown, overrides = {}) {
  const statement = {
    Effect: "Allow",
    Principal: { Federated: PROVIDER },
    Action: "sts:AssumeRoleWithWebIdentity",
    Condition: { [operator]: { [key]: value } },
    ...overrides,
  };
  return { role: aws("iam/Role", { assumeRolePolicy: { Version: "2012-10-17", Statement: [statement] } }) };
}
const subject = (value: unknown, overrides = {}) => trusting("StringEquals", `${ISSUER}:sub`, value, overrides);
const at = (key: string) => `${STATEMENT}.Condition.StringEquals["${key}"]`;
const ONLY_KEY = `${STATEMENT}.Condition.StringEquals[sorted key 1]`;
const withKey = (title: string, key: string, path = ONLY_KEY) => ({
  title,
  resources: trusting("StringEquals", key, SUBJECT),
  finds: { path, says: "write the key as <issuer>:sub" },
});
const federated = (Federated: unknown) => ({ Principal: { Federated } });
const oidcProvider = (issuer: string, clientIdLists: unknown[]) => ({
  provider: aws("iam/OpenIdConnectProvider", { url: `https://${issuer}`, clientIdLists }),
});

export default {
  "iam-irsa-trust-policy-admits-token": {
    fails: [
      {
        title: "a wildcard under StringEquals",
        resources: subject("system:serviceaccount:shop:*"),
        finds: { path: at(`${ISSUER}:sub`), says: "StringLike" },
      },
      {
        title: "a subject without its namespace",
        resources: subject([SUBJECT, "system:serviceaccount:web"]),
        finds: { path: `${at(`${ISSUER}:sub`)}[1]`, says: "not the subject" },
      },
      {
        title: "a subject without its prefix",
        resources: subject("shop:web"),
        finds: { path: at(`${ISSUER}:sub`), says: "not the subject" },
      },
      {
        title: "a subject under the audience key",
        resources: trusting("StringEquals", `${ISSUER}:aud`, SUBJECT),
        finds: { path: at(`${ISSUER}:aud`), says: "belongs under the :sub key" },
      },
      withKey("a key with the URL's scheme", `https://${ISSUER}:sub`),
      withKey("a key made from the provider's ARN", `${PROVIDER}:sub`),
      withKey("a key of another cluster", `${ISSUER}2C:sub`, at(`${ISSUER}2C:sub`)),
      {
        title: "a key with the scheme, for an unknown provider",
        resources: trusting("StringEquals", `https://${ISSUER}:sub`, SUBJECT, federated(unknown)),
        finds: { path: ONLY_KEY, says: "no https://" },
      },
      {
        title: "the action of an ordinary role",
        resources: subject(SUBJECT, { Action: "sts:AssumeRole" }),
        finds: { path: `${STATEMENT}.Action`, says: "lacks sts:AssumeRoleWithWebIdentity" },
      },
      {
        title: "the issuer in place of the provider",
        resources: subject(SUBJECT, federated(ISSUER)),
        finds: { path: `${STATEMENT}.Principal.Federated`, says: "not the ARN" },
      },
      {
        title: "a provider ARN with the URL's scheme",
        resources: subject(SUBJECT, federated(PROVIDER.replace("provider/", "provider/https://"))),
        finds: { path: `${STATEMENT}.Principal.Federated`, says: "not the ARN" },
      },
      {
        title: "only the key, beside a principal that IAM itself refuses",
        resources: trusting("StringEquals", `https://${ISSUER}:sub`, SUBJECT, federated("")),
        finds: { path: ONLY_KEY, says: "write the key as" },
      },
    ],
    passes: [
      {
        title: "a wildcard under StringLike",
        resources: trusting("StringLike", `${ISSUER}:sub`, "system:serviceaccount:shop:*"),
      },
      { title: "one service account", resources: subject(SUBJECT) },
      { title: "an unknown subject", resources: subject(unknown) },
      { title: "a policy variable", resources: subject("system:serviceaccount:${aws:PrincipalTag/team}:web") },
      { title: "the audience", resources: trusting("StringEquals", `${ISSUER}:aud`, "sts.amazonaws.com") },
      { title: "an exclusion", resources: trusting("StringNotEquals", `${ISSUER}:sub`, "nobody") },
      { title: "a Deny statement", resources: subject("nobody", { Effect: "Deny" }) },
      {
        title: "a role for another kind of token",
        resources: trusting("StringEquals", "accounts.google.com:sub", "1234", federated("accounts.google.com")),
      },
    ],
  },
  "iam-irsa-oidc-provider-needs-sts-audience": {
    fails: [
      {
        title: "a cluster's provider without the audience of STS",
        resources: oidcProvider(ISSUER, ["kubernetes"]),
        finds: { path: "clientIdLists", says: "lacks sts.amazonaws.com" },
      },
    ],
    passes: [
      {
        title: "a cluster's provider with that audience",
        resources: oidcProvider(ISSUER, ["vault", "sts.amazonaws.com"]),
      },
      { title: "the provider of another issuer", resources: oidcProvider("gitlab.com", ["gitlab"]) },
    ],
  },
} satisfies CheckExamples;
