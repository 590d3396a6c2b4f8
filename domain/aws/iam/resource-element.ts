import type { Field } from "../../../core/values/field";
import type { Flaw } from "./grammar";

/** The S3 resources whose ARNs, unlike a bucket's, have a region and an account. */
const REGIONAL_S3 = /^(\*|accesspoint|access-grants|async-request|job|storage-lens)/;
/** Such as `ACCOUNT_ID`, `<account-id>` or what a missing value turns into. Some services have lower-case accounts. */
const UNFILLED_ACCOUNT = /[A-Z_<{]|^undefined$/;

/** Judges one string of a statement's Resource. IAM fills in the parts that a short ARN leaves out. */
export function resourceFlaw(at: Field, text: string): Flaw | undefined {
  // A policy variable has a colon of its own, and may stand for anything.
  const [prefix, , service, region = "", account = "", ...rest] = text.replace(/\$\{\w+:[^{}]*\}/g, "*").split(":");
  if (prefix === "*") return undefined;
  if (prefix !== "arn") {
    const fix = 'give an ARN, such as the resource\'s arn output rather than its name, or "*".';
    return { at, problem: "is not an ARN.", fix, error: "Resource … must be in ARN format" };
  }
  if ((service === "iam" || service === "route53") && isSpecific(region)) {
    const fix = "leave the region empty, so that two colons follow the service.";
    return { at, problem: "names a region for a global service.", fix, error: "can not contain region information" };
  }
  if (service !== "s3" && rest.length > 0 && UNFILLED_ACCOUNT.test(account)) {
    return {
      at,
      problem: "has a placeholder where an ARN has its account id.",
      fix: "fill in the twelve digits, for instance from aws.getCallerIdentity.",
      error: "The policy failed legacy parsing",
      doubt: "the failure is not certain.",
    };
  }
  const path = rest.join(":");
  if (service !== "s3" || ![region, account].some(isSpecific) || REGIONAL_S3.test(path)) return undefined;
  if (rest.length === 0 && account === "*") return undefined;
  return {
    at,
    problem: "has text where an S3 bucket's ARN leaves the region and account empty.",
    fix: 'put three colons between "s3" and the bucket\'s name.',
    // The part before a slash could be a kind of regional resource that S3 has added.
    doubt: path.includes("/") && "the failure is not certain.",
  };
}

function isSpecific(part: string): boolean {
  return part !== "" && !part.startsWith("*");
}
