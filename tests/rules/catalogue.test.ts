import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { repeats } from "../../core/collections";
import { allRules } from "../../policies";
import { loadExamples } from "../support/examples";

const ROOT = join(__dirname, "..", "..");
const FAMILIES = ["aws", "eks", "kubernetes", "pulumi", "state"];
// The last word of a name says what kind of fault it is. docs/contributing.md explains each.
const FAULTS =
  "conflict|deadlock|deprecated|duplicate|exceeded|ignored|invalid|leaked|mismatch|missing|race|removed|replaced|reserved|unknown|unreachable|unsupported";

const names = allRules.map(({ name }) => name);

test("every rule file has its place in the pack, under the file's name", () => {
  const ruleFiles = readdirSync(join(ROOT, "policies"), { recursive: true })
    .map((file) => basename(file, ".ts"))
    .filter((name) => FAMILIES.some((family) => name.startsWith(`${family}-`)));
  expect(ruleFiles.sort()).toEqual(names);
});

test("a check's id is its rule's name, or else a few words that no other check has", () => {
  const finer = allRules.flatMap(({ name, checks }) =>
    checks.flatMap(({ id }) => (id === name && checks.length === 1 ? [] : id)),
  );
  expect(finer.filter((id) => !/^[a-z0-9]+(-[a-z0-9]+){1,6}$/.test(id))).toEqual([]);
  expect(repeats([...names, ...finer], (id) => id)).toEqual([]);
});

test.each(allRules)("$name is complete", (rule) => {
  expect(rule.name).toMatch(new RegExp(`^(${FAMILIES.join("|")})(-[a-z0-9]+)+-(${FAULTS})$`));
  expect(rule.needsState).toBe(rule.name.startsWith("state-"));
  expect(rule.summary).toMatch(/^[A-Z].{10,140}\.$/);
  expect(existsSync(join(ROOT, "docs", "rules", `${rule.name}.md`))).toBe(true);

  const { fails, passes } = loadExamples(rule);
  const titles = [...fails, ...passes].map(({ check, title }) => `${check}: ${title}`);
  expect([...new Set(titles)]).toEqual(titles);
});
