import { groupBy } from "../collections";
import { Field } from "../values/field";
import { composeMessage, type Fault, type Finding, type Level, type Report } from "./finding";
import type { Plan } from "../graph/plan";
import type { Resource } from "../graph/resource";
import type { ResourceRule, Rule, RuleInfo, StackRule, StateRule } from "../rules/rule";
import type { Stack } from "../graph/stack";
import type { ValueMap } from "../values/value";

/** More findings than this from one rule on one resource are counted, not listed. */
export const FINDINGS_PER_RESOURCE = 5;

/** What the user configured for one rule. */
export interface RuleSetting {
  readonly level?: Level | "disabled";
  readonly options?: ValueMap;
}

interface Reported {
  readonly at: Field;
  readonly fault: Fault;
}

/** Runs rules for one preview, and turns what they report into findings. */
export class Checker {
  private readonly crashed = new Set<string>();

  checkResource(rule: ResourceRule, resource: Resource, setting: RuleSetting = {}): Finding[] {
    return this.run(rule, [resource], setting, (subject, report) => rule.check(subject, report, setting.options ?? {}));
  }

  checkStack(rule: StackRule, stack: Stack, setting: RuleSetting = {}): Finding[] {
    return this.run(rule, stack.all(rule.reads), setting, (subject, report) => rule.check(subject, report, stack));
  }

  checkPlan(rule: StateRule, plan: Plan, setting: RuleSetting = {}): Finding[] {
    const subjects = plan.changes.map(({ resource }) => resource).filter(({ type }) => rule.reads.matches(type));
    return this.run(rule, subjects, setting, (subject, report) => {
      const change = plan.changeOf(subject);
      if (change) rule.check(change, report, plan);
    });
  }

  checkAll(rules: readonly Rule[], stack: Stack, settingOf: (rule: Rule) => RuleSetting = () => ({})): Finding[] {
    return rules.flatMap((rule) => {
      const setting = settingOf(rule);
      if (rule.kind === "stack") return this.checkStack(rule, stack, setting);
      return stack.all(rule.reads).flatMap((resource) => this.checkResource(rule, resource, setting));
    });
  }

  /** Calls `check` for each subject whose inputs show. A throw becomes one advisory for the whole preview. */
  run(
    rule: RuleInfo,
    subjects: readonly Resource[],
    { level = rule.level }: RuleSetting,
    check: (subject: Resource, report: Report) => void,
  ): Finding[] {
    if (level === "disabled") return [];
    const reported: Reported[] = [];
    const report: Report = (place, fault) => {
      const at = place instanceof Field ? place : place.inputs;
      if (!at.resource.isHidden) reported.push({ at, fault });
    };
    for (const subject of subjects) {
      try {
        if (!subject.isHidden) check(subject, report);
      } catch (error) {
        if (!this.crashed.has(rule.name)) report(subject, crash(rule, error));
        this.crashed.add(rule.name);
      }
    }
    if (reported.length === 0) return [];
    return [...groupBy(reported, ({ at }) => at.resource).values()].flatMap((group) => toFindings(rule, level, group));
  }
}

function toFindings(rule: RuleInfo, level: Level, reported: Reported[]): Finding[] {
  const byMessage = new Map<string, Finding>();
  // Blocking ones first, so that the cap never hides the reason for a block.
  for (const { at, fault } of reported.sort((a, b) => Number(!!a.fault.advisory) - Number(!!b.fault.advisory))) {
    const { resource, steps, path } = at;
    const message = composeMessage(path, fault);
    if (byMessage.has(message)) continue;
    byMessage.set(message, {
      rule: rule.name,
      level: fault.advisory ? "advisory" : level,
      resource,
      steps,
      path,
      message,
      isUncertain: fault.advisory === true,
      obstacle: message.startsWith(CRASH_PREFIX) ? "crashed" : undefined,
    });
  }
  const rest = byMessage.size - FINDINGS_PER_RESOURCE;
  return [...byMessage.values()]
    .slice(0, FINDINGS_PER_RESOURCE)
    .map((finding, index) =>
      rest > 0 && index === FINDINGS_PER_RESOURCE - 1
        ? { ...finding, message: `${finding.message}\nThis rule has ${rest} more on this resource.` }
        : finding,
    );
}

/** The start of the advisory for a rule that threw. */
export const CRASH_PREFIX = "The pack could not run";

function crash(rule: RuleInfo, error: unknown): Fault {
  // An error's own message may quote an input, so only its class is shown.
  const kind = error instanceof Error ? error.name : "an exception";
  return {
    problem: `${CRASH_PREFIX} ${rule.name} on this resource (${kind}).`,
    consequence: "This is a bug in pulumi-preflight. The other rules ran, and the preview goes on.",
    fix: "report it to the pack's maintainers, with the resource's type and the shape of its inputs.",
    advisory: true,
  };
}
