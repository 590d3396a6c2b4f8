import type { Policy } from "@pulumi/policy";
import { cached } from "../core/cache";
import { inputSkipped, settingInvalid, waiverUnused } from "../core/session/notices";
import type { Resource } from "../core/graph/resource";
import type { Rule } from "../core/rules/rule";
import type { Stack } from "../core/graph/stack";
import { describeNotice, describeRule } from "./metadata";
import type { Preview } from "./preview";
import { fromFault, fromFinding, type Violation } from "./violations";

/** A policy without the SDK's callbacks. Asked twice about one subject, it gives the same answer. */
export interface Judge {
  readonly metadata: Policy;
  readonly rule?: Rule;
  /** Whether `onResource` may report on the type. */
  readonly reads: (type: string) => boolean;
  readonly onResource?: (resource: Resource) => Violation[];
  readonly onStack?: (stack: Stack) => Violation[];
}

const never = (): boolean => false;

export function ruleJudge(rule: Rule, preview: Preview): Judge {
  const metadata = describeRule(rule);
  if (rule.kind === "stack") {
    const onStack = cached((stack: Stack) => preview.onStack(rule, stack).map(fromFinding));
    return { metadata, rule, reads: never, onStack };
  }
  // Only what was found is kept, since nearly every answer is empty.
  const found = new Map<Resource, Violation[]>();
  const onResource = (resource: Resource): Violation[] => {
    const violations = found.get(resource) ?? preview.onResource(rule, resource).map(fromFinding);
    if (violations.length > 0) found.set(resource, violations);
    return violations;
  };
  return { metadata, rule, reads: rule.reads.matches, onResource };
}

/** These must come after the rules, whose config and waivers they report on. */
export function noticeJudges(preview: Preview): Judge[] {
  return [
    {
      metadata: describeNotice(inputSkipped),
      reads: () => true,
      onResource: (resource) => preview.skippedInputs(resource).map(fromFault),
    },
    {
      metadata: describeNotice(settingInvalid),
      reads: never,
      onStack: (stack) => preview.settingFaults(stack).map(fromFault),
    },
    {
      metadata: describeNotice(waiverUnused),
      reads: never,
      onStack: (stack) => preview.unusedWaivers(stack).map(fromFault),
    },
  ];
}
