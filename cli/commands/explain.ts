import { readFileSync } from "node:fs";
import { join } from "node:path";
import { quote } from "../../core/values/path";
import { oneOf } from "../../core/wording";
import { catalogue } from "../catalogue";
import { PACKAGE_ROOT } from "../installation";
import { Refusal } from "../refusal";

const MOST_SUGGESTIONS = 3;

/** The rule's page, as Markdown. */
export function explain(typed: string): string {
  const name = typed.trim().toLowerCase();
  const rule = catalogue().get(name);
  if (!rule) {
    const similar = similarNames(name);
    const hint = similar.length > 0 ? `Did you mean ${oneOf(similar)}? ` : "";
    throw new Refusal(`there is no rule ${quote(typed)}. ${hint}\`pulumi-preflight rules\` lists them all`);
  }
  if (!("checks" in rule)) return `# ${name}\n\n${rule.summary}\n\n- **Level:** ${rule.level}\n\n${rule.fix}\n`;
  return readFileSync(join(PACKAGE_ROOT, "docs", "rules", `${name}.md`), "utf8").replace(/^<!--.*-->\s+/m, "");
}

/** The names that share the most words with what was typed, if that is most of its words. */
function similarNames(typed: string): string[] {
  const words = typed.split(/[^a-z0-9]+/).filter(Boolean);
  const shared = (name: string): number => words.filter((word) => name.includes(word)).length;
  const names = [...catalogue().keys()];
  const best = Math.max(...names.map(shared));
  return best > words.length / 2 ? names.filter((name) => shared(name) === best).slice(0, MOST_SUGGESTIONS) : [];
}
