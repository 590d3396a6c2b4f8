// What Pulumi Cloud shows about a policy, and the schema that it checks policy config against.
import type { Policy, PolicyConfigSchema } from "@pulumi/policy";
import type { Notice } from "../core/session/notices";
import type { Rule } from "../core/rules/rule";
import { COMMON_OPTIONS } from "../core/session/rule-config";

export function describeNotice({ name, summary, level, fix }: Notice): Policy {
  return {
    name,
    description: summary,
    enforcementLevel: level,
    severity: "low",
    tags: name.split("-", 1),
    remediationSteps: fix,
    url: "https://www.npmjs.com/package/pulumi-preflight",
    configSchema: { properties: {} },
  };
}

export function describeRule(rule: Rule): Policy {
  return {
    ...describeNotice(rule),
    severity: rule.level === "mandatory" ? "high" : "medium",
    tags: [...rule.name.split("-", 1), `fails-at-${rule.stage}`],
    url: rule.source,
    configSchema: { properties: { ...COMMON_OPTIONS, ...rule.options } as PolicyConfigSchema["properties"] },
  };
}
