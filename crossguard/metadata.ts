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

/**
 * The schema of the common settings is for Pulumi Cloud, which takes it when the pack is published and has no stack.
 * In a preview the session checks those settings itself, and a copy for each rule would cost more than all the checks.
 */
function schemaOf({ options }: Rule): PolicyConfigSchema | undefined {
  const isOnStack = process.env.PULUMI_NODEJS_STACK !== undefined;
  const properties = isOnStack ? options : { ...COMMON_OPTIONS, ...options };
  return properties && ({ properties } as PolicyConfigSchema);
}

function describeRule(rule: Rule): Policy {
  return {
    ...describeNotice(rule),
    severity: rule.level === "mandatory" ? "high" : "medium",
    tags: [...rule.name.split("-", 1), `fails-at-${rule.stage}`],
    url: rule.source ?? HOME,
    configSchema: schemaOf(rule),
  };
}
