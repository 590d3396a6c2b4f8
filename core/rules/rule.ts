import type { Change, Plan } from "../graph/plan";
import type { Fault, Level, Report } from "../session/finding";
import type { Resource } from "../graph/resource";
import type { ResourceType } from "../graph/resource-type";
import type { Stack } from "../graph/stack";
import type { ValueMap } from "../values/value";

/** When the stack would fail without the pack. `runtime` is after a green deploy. */
export type Stage = "preview" | "deploy" | "runtime";

/** A setting of one rule in policy config, as JSON Schema. */
export interface OptionSchema {
  readonly type: "boolean" | "string" | "array";
  readonly description: string;
  readonly default?: unknown;
  readonly items?: object;
}

export interface RuleInfo {
  /** Public API: the policy's name, the file's name and the page's name. */
  readonly name: string;
  /** One sentence that says what must hold. */
  readonly summary: string;
  readonly level: Level;
  readonly stage: Stage;
  /** The document or code that proves the failure. */
  readonly source: `https://${string}`;
  /** The remedy in general, for the page and for Pulumi Cloud. */
  readonly fix: string;
  /** Markdown for the page: limits, and when a finding is only an advisory. */
  readonly notes?: string;
  /** Set on the few rules for which an unknown is itself the fault. */
  readonly isAboutUnknowns?: true;
  readonly options?: Readonly<Record<string, OptionSchema>>;
  /** What is wrong with the options, beyond what their schema can say. */
  readonly checkOptions?: (options: ValueMap) => Fault[];
}

/** Judges one resource alone. Prefer it: it costs less, and runs even when the program fails later on. */
export interface ResourceRule<Args = unknown> extends RuleInfo {
  readonly kind: "resource";
  readonly reads: ResourceType<Args>;
  check(resource: Resource<Args>, report: Report, options: ValueMap): void;
}

/** Judges each resource that it reads, with the whole stack at hand. It may report on any resource. */
export interface StackRule<Args = unknown> extends RuleInfo {
  readonly kind: "stack";
  readonly reads: ResourceType<Args>;
  check(resource: Resource<Args>, report: Report, stack: Stack): void;
}

/** Judges what a deploy would do to each resource that it reads. A policy sees no state, so only the command runs it. */
export interface StateRule<Args = unknown> extends RuleInfo {
  readonly kind: "state";
  readonly reads: ResourceType<Args>;
  check(change: Change<Args>, report: Report, plan: Plan): void;
}

/** A rule that is a policy of the pack. */
export type Rule = ResourceRule | StackRule;
export type AnyRule = Rule | StateRule;

export function resourceRule<Args>(rule: Omit<ResourceRule<Args>, "kind">): ResourceRule {
  return { kind: "resource", ...rule };
}

export function stackRule<Args>(rule: Omit<StackRule<Args>, "kind">): StackRule {
  return { kind: "stack", ...rule };
}

export function stateRule<Args>(rule: Omit<StateRule<Args>, "kind">): StateRule {
  return { kind: "state", ...rule };
}
