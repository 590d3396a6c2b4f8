import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Checker } from "../../core/session/checker";
import type { Finding } from "../../core/session/finding";
import type { AnyRule } from "../../core/rules/rule";
import type { ValueMap } from "../../core/values/value";
import { buildPlan, type PlanSpec } from "./plan-spec";
import { buildStack } from "./stack-spec";

export interface Example extends PlanSpec {
  /** A phrase for the rule's page, such as "a Job with no restart policy". */
  title: string;
  /** The rule's policy config. */
  options?: ValueMap;
  /** Why a lone API server cannot confirm this Kubernetes example, if it cannot. */
  beyondOracle?: string;
}

export interface Expected {
  /** The key of the resource. It may be left out when the example has only one. */
  on?: string;
  /** The exact path, or "" for the resource as a whole. */
  path: string;
  /** Text that the message holds. */
  says: string;
  advisory?: true;
}

export interface FailingExample extends Example {
  /** Every finding of the rule, and no other. */
  finds: Expected | Expected[];
}

/** The first of each list is shown in full on the rule's page, so make them a fault and its fix. */
export interface RuleExamples {
  fails: FailingExample[];
  passes: Example[];
}

const ROOT = join(__dirname, "..", "rules");
const SUFFIX = ".examples.ts";

/** The examples file of each rule, by the rule's name. */
export function exampleFiles(): Map<string, string> {
  const files = readdirSync(ROOT, { recursive: true, withFileTypes: true }).filter(({ name }) => name.endsWith(SUFFIX));
  return new Map(files.map(({ name, parentPath }) => [name.slice(0, -SUFFIX.length), join(parentPath, name)]));
}

export function loadExamples(file: string): RuleExamples {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Jest needs its tests declared synchronously.
  return (require(file) as { default: RuleExamples }).default;
}

export function findingsOf(
  rules: readonly AnyRule[],
  example: PlanSpec & Pick<Example, "options">,
  stack = buildStack(example),
): Finding[] {
  const checker = new Checker();
  return rules.flatMap((rule) =>
    rule.kind === "state"
      ? checker.checkPlan(rule, buildPlan(example, stack))
      : checker.checkAll([rule], stack, () => ({ options: example.options })),
  );
}
