import type { Policies, ResourceValidationPolicy, StackValidationPolicy } from "@pulumi/policy";
import type { Rule, RuleInfo } from "../core/rules/rule";
import { type Judge, noticeJudges, ruleJudge } from "./judges";
import { Preview } from "./preview";
import { onlyThoseWithFindings } from "./shortcuts";
import { send } from "./violations";

export interface PackParts {
  readonly rules: readonly Rule[];
  /** Rules that run elsewhere, whose waivers are not this pack's to judge. */
  readonly otherRules: readonly RuleInfo[];
  /** Whether the list goes to the SDK as it is, with no other policies, which allows the shortcuts. */
  readonly isAlone: boolean;
}

/** One policy for each rule, then those about the pack itself. */
export function toPolicies({ rules, otherRules, isAlone }: PackParts): Policies {
  const preview = new Preview(new Set([...rules, ...otherRules].map(({ name }) => name)));
  const judges = [...rules.map((rule) => ruleJudge(rule, preview)), ...noticeJudges(preview)];
  const policies = judges.map((judge) => toPolicy(judge, preview));
  return isAlone ? onlyThoseWithFindings(policies, judges, preview) : policies;
}

function toPolicy(judge: Judge, preview: Preview): ResourceValidationPolicy & Partial<StackValidationPolicy> {
  const { metadata, rule, reads, onResource, onStack } = judge;
  return {
    ...metadata,
    // A stack policy records resources too, since every other policy may be disabled.
    validateResource(args, report) {
      const resource = preview.record(args);
      if (rule) preview.configure(rule, args);
      if (onResource && reads(resource.type)) send(onResource(resource), report);
    },
    validateStack: onStack && (({ resources }, report) => send(onStack(preview.join(resources)), report)),
  };
}
