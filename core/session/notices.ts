// What the pack says about its own settings and limits. These are policies too, so that their level can be set.
import { isDefaultProvider } from "../graph/provider";
import type { Resource } from "../graph/resource";
import { resourceType } from "../graph/resource-type";
import type { Stack } from "../graph/stack";
import type { Fault, PolicyInfo, Rule } from "../rules";
import { INPUT_LIMITS } from "../values/decode";
import { quote } from "../values/path";
import { oneOf } from "../wording";
import { type StackSettings, VERSION_KEY } from "./settings";
import { strayCheckFault } from "./waivers/waiver";

/** A policy with no checks and no waivers. */
export type Notice = PolicyInfo;

export const settingInvalid: Notice = {
  name: "preflight-setting-invalid",
  summary: "The pack's settings, in stack config and in policy config, must be understood.",
  level: "advisory",
  whyAdvisory: "a setting of the pack cannot fail the deploy.",
  fix: "Correct the setting as the finding shows. Until then it has no effect.",
};

export const waiverUnused: Notice = {
  name: "preflight-waiver-unused",
  summary: "Each waiver should match a finding.",
  level: "advisory",
  whyAdvisory: "a waiver cannot fail the deploy.",
  fix: "Remove the waiver, or correct its resource pattern.",
};

export const inputSkipped: Notice = {
  name: "preflight-input-skipped",
  summary: "A resource's inputs are checked up to a limit of size and nesting.",
  level: "advisory",
  whyAdvisory: "no fault was seen in what was skipped.",
  fix: "Split the resource, or accept that part of it goes unchecked.",
};

export const notices = [inputSkipped, settingInvalid, waiverUnused];

const kubernetesProvider = resourceType("pulumi:providers:kubernetes");

/** Everything wrong with stack config, names of rules, checks and providers included. */
export function stackSettingFaults(settings: StackSettings, rules: readonly Rule[], stack: Stack): Fault[] {
  const byName = new Map(rules.map((rule) => [rule.name, rule]));
  const unnamed = settings.waivers.flatMap((waiver) => {
    const rule = byName.get(waiver.rule);
    if (rule) return strayCheckFault(waiver, rule) ?? [];
    return {
      problem: `${waiver.key} names ${quote(waiver.rule)}, which is no rule of this pack.`,
      consequence: "It waives nothing.",
      fix: 'use the name that the finding shows, such as "eks-access-entry-duplicate". `pulumi-preflight rules` lists them.',
    };
  });
  const providers = stack.all(kubernetesProvider).flatMap((one) => (isDefaultProvider(one) ? ["default"] : [one.name]));
  const hinted =
    stack.proves("complete") && providers.length > 0 ? [...(settings.versionHints.byProvider?.keys() ?? [])] : [];
  const unmatched = hinted
    .filter((name) => !providers.includes(name) && !stack.all(kubernetesProvider).some((one) => one.name === name))
    .map((name) => ({
      problem: `${VERSION_KEY} names ${quote(name)}, which is no Kubernetes provider of this stack.`,
      consequence: "That version applies to no object.",
      fix: `use the provider's name: ${oneOf([...new Set(providers)].slice(0, 5).map(quote))}.`,
    }));
  return [...settings.faults, ...unnamed, ...unmatched];
}

export function skippedInputFault({ exceeded: limit }: Resource): Fault | undefined {
  if (!limit) return undefined;
  const amount = INPUT_LIMITS[limit].toLocaleString("en-US");
  return {
    problem: `The inputs ${limit === "depth" ? `nest more than ${amount} levels deep` : `hold more than ${amount} values`}.`,
    consequence: "The pack skipped what lies past that limit, and checked the rest.",
    fix: "split the resource, or accept that part of it goes unchecked.",
  };
}
