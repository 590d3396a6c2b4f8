import { resourceRule } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { isMap } from "../../../core/values/value";
import { conditionFlaws } from "../../../domain/aws/iam/conditions";
import {
  documentFlaws,
  type Flaw,
  pairFlaws,
  repeatedSids,
  reportFlaws,
  strayElements,
  textsOf,
} from "../../../domain/aws/iam/grammar";
import { FEDERATED_PRINCIPAL, valuesOf } from "../../../domain/aws/iam/policy-document";
import { role } from "../../../domain/aws/types";

const PRINCIPALS: Record<string, { form: RegExp; fix: string; error?: string }> = {
  AWS: {
    // IAM shows a deleted principal as its unique id, which an import carries into the program.
    form: /^(\*|[\d-]{12,14}|A[A-Z0-9]{15,}|arn:[^:]*:(iam|sts)::[^:*]+:(?!group\/|instance-profile\/|policy\/)[^*]+)$/,
    fix: 'give an account id or the ARN of a role or user, with no wildcard. A service goes under "Service".',
  },
  Service: {
    form: /^[\w-]+(\.[\w-]+)+$/,
    fix: 'give a service\'s full name, such as "ec2.amazonaws.com", with no wildcard. An ARN goes under "AWS".',
  },
  Federated: {
    form: FEDERATED_PRINCIPAL,
    fix: "give the ARN of an OIDC or SAML provider. An eks.Cluster has one only with createOidcProvider: true.",
    error: "Federated principals must be valid domain names or SAML metadata ARNs",
  },
};
const NOT_FOR_TRUST = /^(?!sts:)|^sts:(\*|GetCallerIdentity|GetSessionToken)$/i;
const EXAMPLE = '{ "Service": "ec2.amazonaws.com" }';

function* principalFlaws(principal: Field): Iterable<Flaw> {
  if (!principal.isUnknown && !isMap(principal.raw)) {
    yield {
      at: principal,
      problem: "does not say what kind of principal it is.",
      fix: `write it as a map from the kind to the principal, such as ${EXAMPLE}.`,
    };
  }
  yield* strayElements(principal, Object.keys(PRINCIPALS));
  for (const [kind, { form, fix, error = "Invalid principal in policy" }] of Object.entries(PRINCIPALS)) {
    for (const at of valuesOf(principal.get(kind))) {
      const text = at.string();
      if (text === undefined || form.test(text)) continue;
      yield { at, problem: "is not a principal of this kind.", fix, error };
    }
  }
}

function* statementFlaws(statement: Field): Iterable<Flaw> {
  const prohibited = ["Resource", "NotResource", "NotPrincipal"].find((element) => statement.get(element).isPresent);
  if (prohibited) {
    yield {
      at: statement.get(prohibited),
      problem: "is not allowed in a trust policy.",
      fix: "remove it. A trust policy names a Principal, and permissions belong in a policy attached to the role.",
      error: prohibited === "Resource" ? "Has prohibited field Resource" : undefined,
    };
    return;
  }
  const principal = statement.get("Principal");
  if (principal.isEmpty) {
    const fix = `say who may assume the role, as in ${EXAMPLE}.`;
    yield { at: statement, problem: "has no Principal.", fix, error: "Missing required field Principal" };
  } else {
    yield* principalFlaws(principal);
  }
  yield* pairFlaws(statement, "Action");
  if (statement.get("Effect").is("Allow")) {
    for (const { at, text } of textsOf(statement, "Action").filter(({ text }) => NOT_FOR_TRUST.test(text))) {
      yield {
        at,
        problem: "is not an action that assumes a role.",
        fix: 'use "sts:AssumeRole" or one of its relatives, and move permissions to a policy attached to the role.',
        error: "AssumeRole policy may only specify STS AssumeRole actions",
        doubt: /^(\*$|sts:)/i.test(text) && "the failure is not certain.",
      };
    }
  }
  yield* conditionFlaws(statement);
}

export const awsIamTrustPolicyInvalid = resourceRule({
  name: "aws-iam-trust-policy-invalid",
  summary: "A role's assumeRolePolicy must follow the grammar of trust policies.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_elements_principal.html",
  fix: "Give each statement an Effect, a Principal and an STS action, and no Resource.",
  notes:
    "The rule cannot tell whether a well-formed principal exists. A repeated `Sid` is only an advisory, since no " +
    "recorded deploy shows that IAM refuses it in a trust policy. For the same reason so are the actions `*` and `sts:*`, and STS actions that assume no role.",
  reads: role,
  check({ inputs }, report) {
    const document = inputs.get("assumeRolePolicy");
    reportFlaws(report, documentFlaws(document, statementFlaws));
    reportFlaws(
      report,
      repeatedSids(document).map((flaw) => ({ ...flaw, doubt: "the failure is not certain." })),
    );
  },
});
