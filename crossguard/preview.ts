import type { PolicyResource, ResourceValidationArgs } from "@pulumi/policy";
import { runtime } from "@pulumi/pulumi";
import { lazy } from "../core/cache";
import { Checker } from "../core/session/checker";
import type { Fault, Finding } from "../core/session/finding";
import { skippedInputFault, stackSettingFaults } from "../core/session/notices";
import type { Resource } from "../core/graph/resource";
import type { ResourceRule, Rule, StackRule } from "../core/rules/rule";
import { readRuleConfig, readSharedConfig, type RuleConfig } from "../core/session/rule-config";
import { readStackSettings } from "../core/session/settings";
import type { Stack } from "../core/graph/stack";
import { WaiverLedger } from "../core/session/waivers/ledger";
import { dayOf } from "../core/session/waivers/waiver";
import { linkToCommand } from "./command-link";
import { Recorder } from "./recorder";
import { watchSharedConfig } from "./shared-config";

// The SDK hides the configured level and applies it itself, so here "mandatory" only means "not lowered".
const UNLOWERED = "mandatory";

/** What the policies of one preview or update share. The engine starts a new process for each. */
export class Preview {
  /** Set by the first stack policy that runs. */
  stack: Stack | undefined;

  // There is no stack while the pack is being published, so nothing is read until a policy runs.
  private readonly settings = lazy(() => readStackSettings(runtime.allConfig()));
  private readonly ledger = lazy(() => new WaiverLedger(this.settings().waivers, dayOf(new Date())));
  private readonly ofAll = watchSharedConfig();
  private readonly handOver = linkToCommand();
  private readonly recorder = new Recorder();
  private readonly checker = new Checker();
  /** Holds the enabled rules only: the engine never calls a disabled one. */
  private readonly configs = new Map<Rule, RuleConfig>();
  private turn: { resource?: Resource } = {};

  /** @param waivable The names that a waiver may give, those of the command's own rules included. */
  constructor(private readonly waivable: ReadonlySet<string>) {}

  /** A slot for the resource that the next call records. */
  nextTurn(): { resource?: Resource } {
    return (this.turn = {});
  }

  record(args: ResourceValidationArgs): Resource {
    return (this.turn.resource = this.recorder.record(args));
  }

  configure(rule: Rule, args: ResourceValidationArgs): void {
    if (!this.configs.has(rule)) this.configs.set(rule, readRuleConfig(rule, args.getConfig(), this.ofAll()));
  }

  join(resources: readonly PolicyResource[]): Stack {
    return (this.stack ??= this.recorder.join(resources, this.settings()));
  }

  onResource(rule: ResourceRule, resource: Resource): Finding[] {
    const config = this.configs.get(rule);
    if (!config) return [];
    const findings = this.checker.checkResource(rule, resource, { level: UNLOWERED, options: config.options });
    return this.settle(findings, config);
  }

  onStack(rule: StackRule, stack: Stack): Finding[] {
    const config = this.configs.get(rule);
    if (!config) return [];
    return this.settle(this.checker.checkStack(rule, stack, { level: UNLOWERED }), config);
  }

  skippedInputs({ urn }: Resource): Fault[] {
    const limit = this.recorder.truncated.get(urn);
    return limit ? [skippedInputFault(limit)] : [];
  }

  settingFaults(stack: Stack): Fault[] {
    const ofPolicies = [readSharedConfig(this.ofAll()), ...this.configs.values()].flatMap(({ faults }) => faults);
    return [...stackSettingFaults(this.settings(), this.waivable, stack), ...ofPolicies];
  }

  unusedWaivers(stack: Stack): Fault[] {
    return [...this.configs].flatMap(([rule, config]) => this.ledger().unused(rule, config, stack));
  }

  private settle(found: Finding[], config: RuleConfig): Finding[] {
    if (found.length === 0) return found;
    const findings = found.map((finding) => this.ledger().apply(finding, config));
    this.handOver(findings);
    return findings;
  }
}
