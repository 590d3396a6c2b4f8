// What users stored with a release must open whole in every later one. Add fixtures; never edit them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { notices } from "../../core/session/notices";
import { readRuleConfig } from "../../core/session/rule-config";
import { readStackSettings } from "../../core/session/settings";
import { allRules } from "../../policies";

const stored = (file: string, format = 1) =>
  readFileSync(join(__dirname, `../fixtures/format-${format}`, file), "utf8");

test("every released rule name still exists", () => {
  const names = [...allRules, ...notices].map(({ name }) => name);
  const released = stored("rule-names.txt").trim().split("\n");
  expect(released.filter((name) => !names.includes(name))).toEqual([]);
});

test("every released check still exists, in its rule", () => {
  const ids = new Set(allRules.flatMap(({ name, checks }) => checks.map(({ id }) => `${name} ${id}`)));
  expect(
    stored("check-ids.txt", 3)
      .trim()
      .split("\n")
      .filter((id) => !ids.has(id)),
  ).toEqual([]);
});

test("stack config of format 1 opens whole", () => {
  const { versionHints, waivers, faults } = readStackSettings(parse(stored("Pulumi.prod.yaml")).config);
  expect(faults).toEqual([]);
  expect(Object.fromEntries(versionHints.byProvider)).toEqual({ blue: 33, default: 34 });
  expect(waivers).toMatchObject([
    {
      rule: "eks-access-entry-duplicate",
      resource: "legacy-*",
      reason: "Goes with the blue cluster",
      expires: "2027-03-31",
    },
  ]);
});

test("policy config of format 1 opens whole", () => {
  const [[name, settings]] = Object.entries(JSON.parse(stored("policy-config.json")));
  expect(
    readRuleConfig(
      allRules.find((rule) => rule.name === name),
      settings,
    ),
  ).toMatchObject({
    faults: [],
    forbidStackWaivers: true,
    waivers: [{ rule: name, resource: "urn:pulumi:prod::payments::*", reason: "Ticket 4411", expires: "2027-01-31" }],
    options: { additionalInputs: [{ type: "acme:index/pool:Pool", path: "rules[].ports" }], everyRelease: true },
  });
});

test("a baseline of format 2 opens whole", () => {
  const { waivers, faults } = readStackSettings(parse(stored("Pulumi.prod.yaml", 2)).config);
  const terms = { rule: "aws-iam-identity-quota-exceeded", uncertainOnly: true, expires: "2027-06-30" };
  expect(faults).toEqual([]);
  expect(waivers).toMatchObject([
    { ...terms, resource: { types: "acme:index:Shop$aws:iam/role:Role", name: "api" } },
    { ...terms, resource: { types: "acme:index:Shop$aws:iam/role:Role", name: "1.30" } },
    { ...terms, resource: { types: "aws:iam/role:Role", name: "deploy*" } },
  ]);
});

test("a baseline of format 3 opens whole, and a rule's own name as `check` stands for all of it", () => {
  const { waivers, faults } = readStackSettings(parse(stored("Pulumi.prod.yaml", 3)).config);
  expect(faults).toEqual([]);
  expect(waivers).toMatchObject([
    { rule: "aws-ecs-input-invalid", check: "ecs-fargate-size-value", resource: { name: "batch" } },
    { rule: "kubernetes-job-restart-policy-invalid", check: undefined, resource: { name: "migrate" } },
  ]);
});
