import fc from "fast-check";
import { linesOf } from "../../core/session/message";
import { readRuleConfig } from "../../core/session/rule-config";
import { readStackSettings } from "../../core/session/settings";
import { WaiverLedger } from "../../core/session/waivers/ledger";
import { textMatcher } from "../../core/session/waivers/pattern";
import { rules } from "../../policies";
import { aws, roleArn } from "../support/aws";
import { findingsOf } from "../support/examples";
import { buildStack } from "../support/stack-spec";

const rule = rules.find(({ name }) => name === "eks-access-entry-duplicate");
const entry = aws("eks/AccessEntry", { clusterName: "demo", principalArn: roleArn("team") });
const spec = {
  resources: { admin: entry, second: { ...entry, name: "app:team/viewer" }, untargeted: { type: entry.type } },
};
const waiver = { rule: rule.name, resource: "app:*", reason: "Being merged" };

function judge(stackWaivers, policyConfig = {}) {
  const { waivers } = readStackSettings({ "preflight:waivers": JSON.stringify(stackWaivers) });
  const ledger = new WaiverLedger(waivers, "2027-01-05");
  const config = readRuleConfig(rule, policyConfig);
  const finding = ledger.apply(findingsOf([rule], spec)[0], config);
  const unused = ledger.unused(rule, config, buildStack(spec)).map(({ problem }) => problem);
  return { level: finding.level, note: linesOf(finding).at(-1).text, unused };
}

test.each([
  "app:team/viewer",
  "*",
  "*viewer",
  "app:{team,guests}/*",
  "aws:eks/accessEntry:AccessEntry::app:*",
  "urn:pulumi:dev::example::*",
])("the pattern %s lowers the finding, and shows the reason", (resource) => {
  expect(judge([{ ...waiver, resource }])).toEqual({ level: "advisory", note: "Waived: Being merged", unused: [] });
});

test.each(["viewer", "app", "APP:*", "!other", "urn:pulumi:prod::*"])(
  "the pattern %s is reported as unused",
  (resource) => {
    const { level, unused } = judge([{ ...waiver, resource }]);
    expect(level).toBe("mandatory");
    expect(unused).toEqual([`preflight:waivers[0] matches no finding of ${rule.name} on "${resource}".`]);
  },
);

test("a waiver for a resource that is not targeted is not called unused", () => {
  expect(judge([{ ...waiver, resource: "untargeted" }]).unused).toEqual([]);
});

test("a waiver holds through its last day, and then the finding says that it expired", () => {
  expect(judge([{ ...waiver, expires: "2027-01-05" }]).note).toBe("Waived until 2027-01-05: Being merged");
  expect(judge([{ ...waiver, expires: "2027-01-04" }])).toEqual({
    level: "mandatory",
    note: "The waiver preflight:waivers[0] expired after 2027-01-04.",
    unused: [],
  });
  expect(judge([{ ...waiver, expires: "2020-01-01" }, waiver]).level).toBe("advisory");
});

test("an organisation can forbid stack waivers, and still use its own", () => {
  expect(judge([waiver], { forbidStackWaivers: true })).toMatchObject({
    level: "mandatory",
    note: expect.stringContaining("forbids stack waivers"),
  });
  expect(judge([waiver], { forbidstackwaivers: "True" }).level).toBe("mandatory");
  const own = { forbidStackWaivers: true, waivers: [{ resource: "app:*", reason: "Agreed" }] };
  expect(judge([], own)).toEqual({ level: "advisory", note: "Waived: Agreed", unused: [] });
});

test("an organisation's waiver is reported as unused only in the stacks that it is meant for", () => {
  const unusedOf = (resource) => judge([], { waivers: [{ resource, reason: "Agreed" }] }).unused;
  expect(unusedOf("urn:pulumi:prod::payments::*")).toEqual([]);
  expect(unusedOf("urn:pulumi:*::example::*::old")).toHaveLength(1);
  expect(unusedOf("old")).toHaveLength(1);
});

test("a reason cannot forge a line or a colour", () => {
  expect(judge([{ ...waiver, reason: "a\r\nb\u001b[31m" }]).note).toBe("Waived: a b\\u001b[31m");
});

test.each([
  [{ "aws:eks/accessEntry:AccessEntry": ["admin", "app:team/viewer"] }, "advisory", 1],
  [{ "aws:eks/accessEntry:AccessEntry": ["app:*"] }, "mandatory", 1],
  [{ "acme:index:Team$aws:eks/accessEntry:AccessEntry": "app:team/viewer" }, "mandatory", 1],
])("the list %j is exact, and each idle name is reported", (resources, level, idle) => {
  const judged = judge([{ rule: rule.name, resources, reason: "Known" }]);
  expect([judged.level, judged.unused.length]).toEqual([level, idle]);
});

test.each([{ resources: ["admin"] }, { resources: { a: [{}] } }, { uncertainOnly: "maybe" }])(
  "a waiver with %j waives nothing",
  (part) => {
    const { waivers, faults } = readStackSettings({ "preflight:waivers": [{ ...waiver, ...part }] });
    expect([waivers.length, faults.length]).toEqual([0, 1]);
  },
);

test("a waiver for what is uncertain leaves a certain finding to block", () => {
  expect(judge([{ ...waiver, uncertainOnly: true }])).toEqual({
    level: "mandatory",
    note: "preflight:waivers[0] covers only uncertain findings, and this one is certain.",
    unused: [],
  });
});

test("a name with ? for each * and { matches that name, and no longer one", () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab/:$*?[]{}()!+@|^.\\,"\n'), minLength: 1 });
  fc.assert(
    fc.property(text, (name) => {
      const matches = textMatcher(name.replace(/[*{]/g, "?"));
      return matches(name) && !matches(`${name}x`);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ["{a,b{c,d}}-*", "bd-1", true],
  ["{a,b}", "ab", false],
  ["{a}*", "{a}", true],
  ["{a,*", "{a,b", true],
  ["a(b)*", "a-b-", false],
])("%s on %s gives %s", (pattern, text, expected) => {
  expect(textMatcher(pattern)(text)).toBe(expected);
});

test("many stars cost no time", () => {
  const started = process.cpuUsage();
  expect(textMatcher(`${"*a".repeat(30)}*b`)("a".repeat(200))).toBe(false);
  expect(process.cpuUsage(started).user).toBeLessThan(1e6);
});
