import { Checker } from "../core/session/checker";
import { composeMessage, type Fault, type Finding } from "../core/session/finding";
import type { Minor } from "../core/values/kubernetes-version";
import { type Notice, settingInvalid, stackSettingFaults, waiverUnused } from "../core/session/notices";
import { quote } from "../core/values/path";
import { Plan } from "../core/graph/plan";
import type { AnyRule } from "../core/rules/rule";
import { readRuleConfig, readSharedConfig } from "../core/session/rule-config";
import { readStackSettings } from "../core/session/settings";
import { Stack } from "../core/graph/stack";
import { WaiverLedger } from "../core/session/waivers/ledger";
import { dayOf } from "../core/session/waivers/waiver";
import { allRules } from "../policies";
import { separatorFault, separatorMissing } from "./notices";
import type { Entry, Place } from "./outcome";
import { withDoubt } from "./readers/foreign-objects";
import type { PolicyConfig } from "./readers/policy-config";
import type { Subject } from "./readers/subject";
import type { Fields } from "./readers/text";

interface Judging {
  readonly rules: readonly AnyRule[];
  readonly policyConfig: PolicyConfig;
  /** Goes over the stack config that a preview holds. */
  readonly stackConfig?: Fields;
  readonly target?: Minor;
}

export interface Judgement {
  readonly entries: Entry[];
  /** What the rules found, without the notices. */
  readonly findings: Finding[];
}

/** Runs the rules on one subject as the pack would: with levels, waivers, exceptions and notices about the settings. */
export function judge(subject: Subject, { rules, policyConfig, stackConfig, target }: Judging): Judgement {
  const settings = readStackSettings({ ...subject.config, ...stackConfig });
  const stack = new Stack([...subject.entries, ...(subject.context ?? [])], {
    versionHints: { ...settings.versionHints, target },
    isComplete: subject.isComplete,
    isOrdered: subject.kind !== "manifests" && subject.isComplete,
  });
  const plan = subject.state && new Plan(new Stack(subject.state.entries), stack, subject.state.changes);
  const checker = new Checker();
  const ledger = new WaiverLedger(settings.waivers, dayOf(new Date()));
  const { levelOf } = policyConfig;
  const ofAll = policyConfig.settings.get("all")?.properties;
  const notify = (notice: Notice, faults: readonly Fault[], place?: Place): Entry[] => {
    const level = levelOf(notice);
    return level === "disabled"
      ? []
      : faults.map((fault) => ({
          rule: notice.name,
          level,
          path: "",
          message: composeMessage("", fault),
          waived: false,
          ...(place ?? placeOfSettings(subject, stack)),
        }));
  };

  const results = rules
    .filter((rule) => levelOf(rule) !== "disabled")
    .map((rule) => {
      const config = readRuleConfig(rule, policyConfig.settings.get(rule.name)?.properties, ofAll);
      const setting = { level: levelOf(rule), options: config.options };
      const found =
        rule.kind === "state"
          ? plan && checker.checkPlan(rule, plan, setting)
          : checker.checkAll([rule], stack, () => setting);
      return {
        findings: (found ?? []).map((finding) => ledger.apply(withDoubt(finding, subject), config)),
        faults: config.faults,
        // Only a preview shows all that a waiver may be meant for.
        unused: subject.kind === "preview" ? ledger.unused(rule, config, stack) : [],
      };
    });
  const findings = results.flatMap((result) => result.findings);
  const settingFaults = [
    ...[readSharedConfig(ofAll), ...results].flatMap(({ faults }) => faults),
    ...stackSettingFaults(settings, new Set(allRules.map(({ name }) => name)), stack),
    ...policyConfig.strays.map(strayRule),
  ];
  const entries = [
    ...findings.map((finding) => toEntry(finding, subject)),
    ...(subject.unseparated ?? []).flatMap((place) => notify(separatorMissing, [separatorFault], place)),
    ...notify(settingInvalid, settingFaults),
    ...notify(
      waiverUnused,
      results.flatMap(({ unused }) => unused),
    ),
  ];
  return { entries: entries.map(policyConfig.applyTo), findings };
}

function toEntry({ rule, level, resource, steps, path, message, waiver }: Finding, subject: Subject): Entry {
  return {
    rule,
    level,
    path,
    message,
    waived: waiver !== undefined,
    ...subject.placeOf(resource, steps),
  };
}

/** The engine puts such findings on the root stack. Manifests have none. */
function placeOfSettings(subject: Subject, stack: Stack): Place {
  const root = stack.resources.find(({ type }) => type === "pulumi:pulumi:Stack");
  return root ? subject.placeOf(root, []) : { resource: "settings", type: "", name: "settings" };
}

function strayRule(name: string): Fault {
  return {
    problem: `Policy config names ${quote(name)}, which is no rule of this pack.`,
    consequence: "It has no effect.",
    fix:
      name === "exceptions"
        ? 'add "version": 2, and move the other entries under "policies".'
        : "use the name that the finding shows. `pulumi-preflight rules` lists them.",
  };
}
