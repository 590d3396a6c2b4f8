import { cached } from "../../cache";
import { groupBy } from "../../collections";
import { type Fault, type Finding, type Obstacle, printable } from "../finding";
import { quote } from "../../values/path";
import type { Resource } from "../../graph/resource";
import type { ResourceType } from "../../graph/resource-type";
import type { RuleConfig } from "../rule-config";
import type { Stack } from "../../graph/stack";
import { describeResource, lookupIn } from "./lookup";
import { isForAnotherStack } from "./pattern";
import type { Waiver } from "./waiver";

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
    const ofOrganisation = this.use(config.waivers, finding.resource);
    const ofStack = this.use(this.stackWaivers.get(finding.rule), finding.resource);
    const allowed = config.forbidStackWaivers ? ofOrganisation : [...ofOrganisation, ...ofStack];
    const covering = allowed.filter(({ uncertainOnly }) => finding.isUncertain || !uncertainOnly);
    const current = covering.find(({ expires = this.today }) => expires >= this.today);
    const noting = (line: string, obstacle?: Obstacle): Finding => ({
      ...finding,
      message: line ? `${finding.message}\n${printable(line)}` : finding.message,
      obstacle: finding.obstacle ?? obstacle,
    });
    if (current) {
      const until = current.expires ? ` until ${current.expires}` : "";
      return { ...noting(`Waived${until}: ${current.reason}`), level: "advisory", waiver: current };
    }
    if (covering[0]) return noting(`The waiver ${covering[0].key} expired after ${covering[0].expires}.`, "expired");
    if (config.forbidStackWaivers) {
      const line = ofStack[0] && `${ofStack[0].key} does not apply: policy config forbids stack waivers for this rule.`;
      return noting(line ?? "", "forbidden");
    }
    return noting(allowed[0] ? `${allowed[0].key} covers only uncertain findings, and this one is certain.` : "");
  }

  /** The waivers of one rule that matched no finding. Ask only once that rule has run on the whole stack. */
  unused(rule: { name: string; reads: ResourceType }, config: RuleConfig, stack: Stack): Fault[] {
    if (!stack.isComplete) return [];
    const ofStack = this.stackWaivers.get(rule.name);
    // The finding that a waiver is for may be on a resource that this preview hides.
    for (const waivers of [config.waivers, ofStack]) for (const hidden of untargeted(stack)) this.use(waivers, hidden);
    // An organisation's waiver reaches every stack, and is news only in one that it could be meant for.
    const subject = config.waivers.length > 0 ? stack.all(rule.reads)[0] : undefined;
    const ofOrganisation = config.waivers.filter(
      ({ resource }) => subject && !isForAnotherStack(describeResource(resource), subject.urn),
    );
    return [...ofOrganisation, ...(ofStack ?? [])]
      .filter((waiver) => !this.used.has(waiver))
      .map(({ key, resource }) => ({
        problem: `${key} matches no finding of ${rule.name} on ${quote(describeResource(resource))}.`,
        consequence: "It would hide a later fault that nobody has looked at.",
        fix:
          typeof resource === "string"
            ? "remove the waiver, or correct its resource pattern."
            : `remove ${quote(resource.name)} from the waiver's resources.`,
      }));
  }

  private use(waivers: readonly Waiver[] = [], resource: Resource): Waiver[] {
    const matching = waivers.length > 0 ? lookupIn(waivers)(resource) : [];
    for (const waiver of matching) this.used.add(waiver);
    return matching;
  }
}

const untargeted = cached((stack: Stack) => stack.resources.filter((resource) => resource.isHidden));
