// What a trust policy demands of a service account's token.
import type { Field } from "../../core/values/field";

export const WEB_IDENTITY = "sts:AssumeRoleWithWebIdentity";
export const SUBJECT = /^system:serviceaccount:[a-z0-9-]+:[a-z0-9.-]+$/;
export const ASSOCIATE_ROLE = "https://docs.aws.amazon.com/eks/latest/userguide/associate-service-account-role.html";

export interface Condition {
  readonly operator: string;
  /** The key is `<issuer>:<claim>`. */
  readonly issuer: string;
  readonly claim: string;
  readonly field: Field;
}

export function conditionsOf(statement: Field): Condition[] {
  return statement
    .get("Condition")
    .entries()
    .filter(([operator]) => /String(Equals|Like)/.test(operator))
    .flatMap(([operator, keys]) =>
      keys.entries().flatMap(([key, field]) => {
        const claim = ["sub", "aud"].find((name) => key.endsWith(`:${name}`));
        return claim ? { operator, issuer: key.slice(0, -claim.length - 1), claim, field } : [];
      }),
    );
}
