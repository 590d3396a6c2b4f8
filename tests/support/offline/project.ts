import type { PolicyEvent, EngineEvent } from "@pulumi/pulumi/automation";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseDocument } from "yaml";
import { type Outcome, run } from "./run";

export interface PolicyOutcome extends Outcome {
  readonly findings: PolicyEvent[];
  /** Errors other than the "preview failed" that a mandatory finding causes. */
  readonly errors: string[];
}

/** A Pulumi project in a sandbox, with the stack "dev" selected. */
export class Project {
  constructor(
    readonly folder: string,
    readonly env: NodeJS.ProcessEnv,
  ) {}

  pulumi(...args: string[]): Promise<Outcome> {
    return run("pulumi", ["--non-interactive", ...args], this.folder, this.env);
  }

  /** Runs `preview`, `up` or `destroy`, and reads the findings from the engine's events. */
  async withEvents(...args: string[]): Promise<PolicyOutcome> {
    const log = join(this.folder, "events.jsonl");
    const env = { ...this.env, PULUMI_DEBUG_COMMANDS: "true" };
    const outcome = await run("pulumi", ["--non-interactive", ...args, "--event-log", log], this.folder, env);
    const lines = existsSync(log) ? readFileSync(log, "utf8").split("\n").filter(Boolean) : [];
    rmSync(log, { force: true });
    const events = lines.map((line) => JSON.parse(line) as EngineEvent);
    const findings = events.flatMap(({ policyEvent }) => policyEvent ?? []);
    const errors = events
      .flatMap(({ diagnosticEvent }) => (diagnosticEvent?.severity === "error" ? diagnosticEvent.message : []))
      .filter((message) => !/(preview|update) failed/.test(message));
    const isBlocked = findings.some(({ enforcementLevel }) => enforcementLevel === "mandatory");
    if (outcome.code !== 0 && !isBlocked && errors.length === 0) errors.push(outcome.stderr || outcome.stdout);
    return { ...outcome, findings, errors };
  }

  /** Replaces the stack's config. */
  configure(config: Readonly<Record<string, unknown>>): void {
    const file = join(this.folder, "Pulumi.dev.yaml");
    const settings = parseDocument(existsSync(file) ? readFileSync(file, "utf8") : "");
    settings.set("config", settings.createNode(config));
    writeFileSync(file, settings.toString());
  }
}
