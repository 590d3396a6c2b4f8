import type { Resource } from "../../../core/graph/resource";
import { resourceRule } from "../../../core/rules";
import { identityPoliciesOf, INLINE_SIZE, policyHolder, sizeOf } from "../../../domain/aws/iam/identity-policies";
import { groupPolicy, managedPolicy, role, userPolicy } from "../../../domain/aws/types";

const MANAGED_SIZE = 6_144;
const TRUST_SIZE = { byDefault: 2_048, atMost: 8_192 };

function quotaOf(holder: Resource): { size: number; error: string } {
  if (holder.is(managedPolicy)) return { size: MANAGED_SIZE, error: "Cannot exceed quota for PolicySize" };
  const error = "Maximum policy size";
  if (holder.is(userPolicy)) return { size: INLINE_SIZE.user, error };
  return { size: holder.is(groupPolicy) ? INLINE_SIZE.group : INLINE_SIZE.role, error };
}

export const awsIamPolicySizeExceeded = resourceRule({
  name: "aws-iam-policy-size-exceeded",
  summary: "An IAM policy must fit its size quota, not counting white space.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_iam-quotas.html",
  fix: "Split the policy, or shorten it with wildcards.",
  notes:
    "A trust policy over the default 2,048 characters is an advisory, since an account may have raised that quota. " +
    "It is blocked past the maximum of 8,192. A document with an unknown part is not measured.",
  reads: policyHolder,
  check(holder, report) {
    const { size, error } = quotaOf(holder);
    for (const document of identityPoliciesOf(holder).filter((field) => sizeOf(field) > size)) {
      report({
        at: document,
        problem: `is over the size limit of ${size} characters, not counting white space.`,
        consequence: `IAM would refuse the policy ("LimitExceeded: ${error}").`,
        fix: "split its statements among several managed policies, or shorten them with wildcards.",
      });
    }

    if (!holder.is(role)) return;
    const trust = holder.inputs.get("assumeRolePolicy");
    const trustSize = sizeOf(trust);
    if (trustSize <= TRUST_SIZE.byDefault) return;
    const mayFit = trustSize <= TRUST_SIZE.atMost;
    report({
      at: trust,
      problem: mayFit
        ? `is over the default size quota of ${TRUST_SIZE.byDefault} characters, not counting white space.`
        : `is over the largest size quota of ${TRUST_SIZE.atMost} characters, not counting white space.`,
      consequence: 'IAM would refuse the role ("LimitExceeded: Cannot exceed quota for ACLSizePerRole").',
      fix: `divide the principals among several roles${mayFit ? ', or raise the quota "Role trust policy length"' : ""}.`,
      doubt: mayFit && "the failure is not certain.",
    });
  },
});
