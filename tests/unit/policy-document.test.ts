import { matchesWildcard, trustsService } from "../../domain/aws/iam/policy-document";
import { role } from "../../domain/aws/types";
import { aws } from "../support/aws";
import { buildStack, unknown } from "../support/stack-spec";

test.each([
  ["sts:*", "sts:AssumeRole", true],
  ["*Role*", "sts:AssumeRole", true],
  ["a*b", "abab", true],
  ["a?c", "abc", true],
  ["a?c", "ac", false],
  ["a*b", "aba", false],
  ["ab", "a", false],
])("matches %s against %s", (pattern, text, expected) => {
  expect(matchesWildcard(pattern, text)).toBe(expected);
});

const TRUST = { Effect: "Allow", Principal: { Service: "ec2.amazonaws.com" }, Action: "sts:AssumeRole" };
const stating = (changes) => ({ Statement: [{ ...TRUST, ...changes }] });

test.each([
  ["a lone statement as text", JSON.stringify({ Statement: TRUST }), "yes"],
  ["the China form in a list", stating({ Principal: { Service: ["a.b", "ec2.amazonaws.com.cn"] } }), "yes"],
  ["a wildcard action", stating({ Action: ["STS:Assume*"] }), "yes"],
  ["another service", stating({ Principal: { Service: "ec2fleet.amazonaws.com" } }), "no"],
  ["another action", stating({ Action: "sts:TagSession", Principal: unknown }), "no"],
  ["a Deny", stating({ Effect: "Deny" }), "no"],
  ["any AWS principal", stating({ Principal: { AWS: "*" } }), "unknown"],
  ["NotAction", stating({ Action: undefined, NotAction: "sts:TagSession" }), "unknown"],
  ["an unknown effect", stating({ Effect: unknown }), "unknown"],
  ["an unknown service", stating({ Principal: { Service: [unknown] } }), "unknown"],
  ["text that is no JSON", "{", "unknown"],
  ["no statements", { Statement: [] }, "unknown"],
])("tells whether EC2 is trusted by %s", (_, assumeRolePolicy, expected) => {
  const [subject] = buildStack({ resources: { role: aws("iam/Role", { assumeRolePolicy }) } }).all(role);
  expect(trustsService(subject, "ec2.amazonaws.com")).toBe(expected);
});
