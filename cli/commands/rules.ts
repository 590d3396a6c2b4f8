import { catalogue } from "../catalogue";
import { toJson } from "../reporters/shared";

export function listRules(format: "pretty" | "json"): string {
  const rules = [...catalogue().values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  if (format === "json") {
    return toJson({
      rules: rules.map((rule) => ({
        name: rule.name,
        level: rule.level,
        summary: rule.summary,
        needsState: "needsState" in rule && rule.needsState,
      })),
    });
  }
  const width = Math.max(...rules.map(({ name }) => name.length));
  return rules.map(({ name, level, summary }) => `${name.padEnd(width)}  ${level.padEnd(9)}  ${summary}\n`).join("");
}
