import type { Resource } from "../../../core/graph/resource";
import { anyOf } from "../../../core/graph/resource-type";
import type { Field } from "../../../core/values/field";
import { groupPolicy, managedPolicy, role, rolePolicy, userPolicy } from "../types";

const standalonePolicy = anyOf(managedPolicy, rolePolicy, userPolicy, groupPolicy);

export const policyHolder = anyOf(role, standalonePolicy);

export const IAM_QUOTAS = "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_iam-quotas.html";

/** IAM's quotas on the characters of all inline policies of one identity. They cannot be raised. */
export const INLINE_SIZE = { role: 10_240, user: 2_048, group: 5_120 } as const;

/** The documents in which a resource grants permissions. A role's trust policy is not one. */
export function identityPoliciesOf(resource: Resource): Field[] {
  if (resource.is(standalonePolicy)) return [resource.inputs.get("policy")];
  const inline = resource.is(role) ? resource.inputs.each("inlinePolicies") : [];
  // An empty block is how a program asks the provider to remove all inline policies.
  return inline.filter((item) => !item.get("name").isEmpty).map((item) => item.get("policy"));
}

/** The characters that IAM counts, which leaves out white space. Zero unless the whole document is known. */
export function sizeOf(document: Field): number {
  const parsed = document.json();
  return parsed.isPresent && parsed.isSettled ? JSON.stringify(parsed.raw).replace(/\s/g, "").length : 0;
}
