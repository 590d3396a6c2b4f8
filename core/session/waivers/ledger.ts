import { cached } from "../../cache";
import { groupBy } from "../../collections";
import type { Resource } from "../../graph/resource";
import type { Stack } from "../../graph/stack";
import type { Fault, Rule } from "../../rules";
import { quote } from "../../values/path";
import type { Finding } from "../finding";
import type { RuleConfig } from "../rule-config";
import { describeResource, lookupIn } from "./lookup";
import { isForAnotherStack } from "./pattern";
import { strayCheckFault, type Waiver } from "./waiver";

/** Applies waivers to findings, and remembers which were of use. */
export class WaiverLedger {
  private readonly stackWaivers: Map<string, Waiver[]>;
  private readonly used = new Set<Waiver>();

  /** @param today As YYYY-MM-DD, in UTC. */
  constructor(
    stackWaivers: readonly Waiver[],
    private readonly today: string,
  ) {
    this.stackWaivers = groupBy(stackWaivers, ({ rule }) => rule);
  }

  apply(finding: Finding, config: RuleConfig): Finding {
    const { rule, check, resource, doubt } = finding;
    const ofOrganisation = this.use(config.waivers, resource, check);
    const ofStack = this.use(this.stackWaivers.get(rule), resource, check);
    const allowed = config.forbidStackWaivers ? ofOrganisation : [...ofOrganisation, ...ofStack];
    const covering = allowed.filter(({ uncertainOnly }) => doubt || !uncertainOnly);
    const current = covering.find(({ expires = this.today }) => expires >= this.today);
    if (current) return { ...finding, level: "advisory", waiver: current };
    const hindered = (why: "expired" | "forbidden", waiver: Waiver | undefined): Finding => ({
      ...finding,
      declined: waiver && { waiver, why },
      obstacle: finding.obstacle ?? why,
    });
    if (covering[0]) return hindered("expired", covering[0]);
    if (config.forbidStackWaivers) return hindered("forbidden", ofStack[0]);
    return allowed[0] ? { ...finding, declined: { waiver: allowed[0], why: "certain" } } : finding;
  }

  /** The waivers of one rule that matched no finding. Ask only once that rule has run on the whole stack. */
  unused(rule: Rule, config: RuleConfig, stack: Stack): Fault[] {
    if (!stack.proves("complete")) return [];
    const ofStack = this.stackWaivers.get(rule.name);
    // The finding that a waiver is for may be on a resource that this preview hides.
    for (const waivers of [config.waivers, ofStack]) for (const hidden of untargeted(stack)) this.use(waivers, hidden);
    // An organisation's waiver reaches every stack, and is news only in one that it could be meant for.
    const subject = config.waivers.length > 0 ? stack.all(rule.reads)[0] : undefined;
    const ofOrganisation = config.waivers.filter(
      ({ resource }) => subject && !isForAnotherStack(describeResource(resource), subject.urn),
    );
    return [...ofOrganisation, ...(ofStack ?? [])]
      .filter((waiver) => !this.used.has(waiver) && !strayCheckFault(waiver, rule))
      .map(({ key, check = rule.name, resource }) => ({
        problem: `${key} matches no finding of ${check} on ${quote(describeResource(resource))}.`,
        consequence: "It would hide a later fault that nobody has looked at.",
        fix:
          typeof resource === "string"
            ? "remove the waiver, or correct its resource pattern."
            : `remove ${quote(resource.name)} from the waiver's resources.`,
      }));
  }

  /** @param check Undefined for any. */
  private use(waivers: readonly Waiver[] = [], resource: Resource, check?: string): Waiver[] {
    const naming = waivers.length > 0 ? lookupIn(waivers)(resource) : [];
    const matching = naming.filter((waiver) => !check || !waiver.check || waiver.check === check);
    for (const waiver of matching) this.used.add(waiver);
    return matching;
  }
}

const untargeted = cached((stack: Stack) => stack.resources.filter((resource) => resource.isHidden));
