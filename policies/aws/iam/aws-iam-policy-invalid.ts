import { resourceRule } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { conditionFlaws } from "../../../domain/aws/iam/conditions";
import {
  documentFlaws,
  type Flaw,
  pairFlaws,
  repeatedSids,
  reportFlaws,
  textsOf,
} from "../../../domain/aws/iam/grammar";
import { identityPoliciesOf, policyHolder } from "../../../domain/aws/iam/identity-policies";
import { resourceFlaw } from "../../../domain/aws/iam/resource-element";
import { managedPolicy } from "../../../domain/aws/types";

const ACTION = /^(\*|\*:\*|[\w.-]+:[^:]*)$/;

function* statementFlaws(statement: Field): Iterable<Flaw> {
  const principal = [statement.get("Principal"), statement.get("NotPrincipal")].find((field) => field.isPresent);
  if (principal) {
    yield {
      at: principal,
      problem: "is not allowed in an identity policy.",
      fix: "remove it. Who may assume a role belongs in the role's assumeRolePolicy.",
      error: "Policy document should not specify a principal",
    };
    return;
  }
  const sid = statement.get("Sid");
  if (/[^0-9A-Za-z]/.test(sid.string() ?? "")) {
    yield {
      at: sid,
      problem: "has characters other than letters and digits.",
      fix: "remove the spaces and punctuation.",
      error: "Statement IDs (SID) must be alpha-numeric",
    };
  }
  yield* pairFlaws(statement, "Action", "Policy statement must contain actions");
  yield* pairFlaws(statement, "Resource", "Policy statement must contain resources");
  for (const { at } of textsOf(statement, "Action").filter(({ text }) => !ACTION.test(text))) {
    const fix = 'write one action in each element, as in "s3:GetObject", with no wildcard in the service.';
    yield { at, problem: "is not of the form service:action.", fix };
  }
  yield* textsOf(statement, "Resource").flatMap(({ at, text }) => resourceFlaw(at, text) ?? []);
  yield* conditionFlaws(statement);
}

function* managedVersionFlaws(document: Field): Iterable<Flaw> {
  const version = document.json().get("Version");
  if (document.json().get("Statement").isPresent && (version.isAbsent || version.is("2008-10-17"))) {
    yield {
      at: version,
      problem: "must name the current policy language in a managed policy.",
      fix: 'set Version to "2012-10-17".',
      error: "Policy document must be version 2012-10-17 or greater",
    };
  }
}

export const awsIamPolicyInvalid = resourceRule({
  name: "aws-iam-policy-invalid",
  summary: "A managed or inline IAM policy must follow the grammar of identity policies.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_grammar.html",
  fix: "Give each statement an Effect, an Action and a Resource, no Principal, and only elements that IAM knows.",
  notes:
    "The policy may be JSON text or an object. The rule does not check that an action or a condition key exists, " +
    "since IAM does not either. An S3 ARN with a region is only an advisory when it could name a new kind of resource.",
  reads: policyHolder,
  check(holder, report) {
    for (const document of identityPoliciesOf(holder)) {
      reportFlaws(report, documentFlaws(document, statementFlaws));
      reportFlaws(
        report,
        repeatedSids(document).map((flaw) => ({
          ...flaw,
          error: "Statement IDs (SID) in a single policy must be unique",
        })),
      );
      if (holder.is(managedPolicy)) reportFlaws(report, managedVersionFlaws(document));
    }
  },
});
