import type { iam } from "@pulumi/aws";
import { anyOf, resourceType } from "../../core/graph/resource-type";
import { type Report, resourceRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { allowsAction, FEDERATED_PRINCIPAL, statementsOf, valuesOf } from "../../domain/aws/iam/policy-document";
import { role } from "../../domain/aws/types";
import { type Condition, conditionsOf, SUBJECT, WEB_IDENTITY } from "../../domain/eks/token-conditions";

type Complain = (at: Field, problem: string, fix: string) => void;

const PROVIDER_MARK = ":oidc-provider/";
const EKS_ISSUER = /oidc[.-]eks\./;

const oidcProvider = resourceType<iam.OpenIdConnectProviderArgs>("aws:iam/openIdConnectProvider:OpenIdConnectProvider");

export const eksIrsaTrustInvalid = resourceRule({
  name: "eks-irsa-trust-invalid",
  summary: "The trust policy of a role for a service account must be one that the account's token can satisfy.",
  level: "advisory",
  whyAdvisory: "the failure is not certain.",
  stage: "runtime",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/associate-service-account-role.html",
  fix: "Allow `sts:AssumeRoleWithWebIdentity` where `<issuer without https://>:sub` is `system:serviceaccount:<namespace>:<name>`.",
  notes: "The policy of a role for a new cluster is unknown, so the rule speaks from the second preview on.",
  reads: anyOf(role, oidcProvider),
  check({ type, inputs }, report) {
    if (oidcProvider.matches(type)) {
      checkAudiences(inputs, report);
      return;
    }
    const consequence = `IAM would not let the pod assume the role ("Not authorized to perform ${WEB_IDENTITY}").`;
    const complain: Complain = (at, problem, fix) => report({ at, problem, consequence, fix });
    const statements = statementsOf(inputs.get("assumeRolePolicy"));
    const lacksAction = statements.every((statement) => allowsAction(statement, WEB_IDENTITY) === "no");
    for (const statement of statements.filter(isForServiceAccounts)) {
      if (lacksAction) complain(statement.get("Action"), `lacks ${WEB_IDENTITY}.`, `set it to "${WEB_IDENTITY}".`);
      checkProviders(statement, complain);
      for (const condition of conditionsOf(statement)) checkCondition(condition, statement, complain);
    }
  },
});

function checkAudiences(provider: Field, report: Report): void {
  const audiences = provider.get("clientIdLists");
  const lacksSts = audiences.list()?.every((audience) => audience.isNot("sts.amazonaws.com", "sts.amazonaws.com.cn"));
  if (!lacksSts || !EKS_ISSUER.test(provider.get("url").string() ?? "")) return;
  report({
    at: audiences,
    problem: "lacks sts.amazonaws.com, the audience of the tokens that EKS gives pods by default.",
    consequence: "STS would reject the tokens, so no pod could assume a role through this provider.",
    fix: 'add "sts.amazonaws.com" to the list.',
  });
}

function providersOf(statement: Field): Field[] {
  return valuesOf(statement.get("Principal", "Federated"));
}

function isForServiceAccounts(statement: Field): boolean {
  const providers = providersOf(statement);
  if (!statement.get("Effect").is("Allow") || providers.length === 0) return false;
  const subjects = conditionsOf(statement).flatMap(({ field }) => valuesOf(field));
  return (
    providers.some((provider) => EKS_ISSUER.test(provider.string() ?? "")) ||
    subjects.some((subject) => subject.string()?.startsWith("system:serviceaccount"))
  );
}

function checkProviders(statement: Field, complain: Complain): void {
  for (const provider of providersOf(statement)) {
    const text = provider.string();
    // What IAM refuses outright is a fault of the trust policy's grammar.
    if (text === undefined || !FEDERATED_PRINCIPAL.test(text)) continue;
    if (text.includes(PROVIDER_MARK) && !text.includes("https://")) continue;
    complain(
      provider,
      "is not the ARN of an IAM OIDC provider.",
      "write it as arn:aws:iam::<account>:oidc-provider/<issuer without https://>.",
    );
  }
}

function checkCondition({ operator, issuer, claim, field }: Condition, statement: Field, complain: Complain): void {
  const isOtherIssuer = providersOf(statement).every((provider) => {
    const trusted = provider.string()?.split(PROVIDER_MARK)[1]?.replace("https://", "");
    return trusted !== undefined && trusted.toLowerCase() !== issuer.toLowerCase();
  });
  if (isOtherIssuer || /^(https:\/\/|arn:)/.test(issuer)) {
    complain(
      field,
      "is a condition key that the token of the Federated provider does not have.",
      `write the key as <issuer>:${claim}, with that provider's issuer URL and no https://.`,
    );
  }
  for (const value of valuesOf(field)) {
    const text = value.string();
    if (text === undefined || text.includes("${")) continue;
    if (/[*?]/.test(text)) {
      if (!operator.includes("StringEquals")) continue;
      complain(value, "holds a wildcard, which StringEquals compares as plain text.", "move the key under StringLike.");
    } else if (claim === "sub" && !SUBJECT.test(text)) {
      complain(
        value,
        "is not the subject of a service account.",
        "write it as system:serviceaccount:<namespace>:<name>.",
      );
    } else if (claim === "aud" && text.startsWith("system:serviceaccount")) {
      complain(value, "holds a service account, which belongs under the :sub key.", 'set it to "sts.amazonaws.com".');
    }
  }
}
