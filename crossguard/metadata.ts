// What Pulumi Cloud shows about a policy, and the schema that it checks policy config against.
import type { Policy, PolicyConfigSchema } from "@pulumi/policy";
import type { Rule } from "../core/rules";
import type { Notice } from "../core/session/notices";
import { COMMON_OPTIONS } from "../core/session/rule-config";

/** For a policy with no one source. A finding links the source of its own check. */
const HOME = "https://www.npmjs.com/package/pulumi-preflight";

export function describe(policy: Rule | Notice): Policy {
  return "checks" in policy ? describeRule(policy) : describeNotice(policy);
}

function describeNotice({ name, summary, level, fix }: Notice): Policy {
  return {
    name,
    description: summary,
    enforcementLevel: level,
    severity: "low",
    tags: name.split("-", 1),
    remediationSteps: fix,
    url: HOME,
    configSchema: { properties: {} },
  };
}

function describeRule(rule: Rule): Policy {
  return {
    ...describeNotice(rule),
    severity: rule.level === "mandatory" ? "high" : "medium",
    tags: [...rule.name.split("-", 1), `fails-at-${rule.stage}`],
    url: rule.source ?? HOME,
    configSchema: { properties: { ...COMMON_OPTIONS, ...rule.options } as PolicyConfigSchema["properties"] },
  };
}
