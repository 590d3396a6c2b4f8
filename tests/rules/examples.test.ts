import { allRules } from "../../policies";
import { findingsOf } from "../support/examples";
import { selectedRules } from "../support/selected-rules";
import { urnOf } from "../support/stack-spec";

const byPlace = (a, b) => `${a.urn} ${a.path}`.localeCompare(`${b.urn} ${b.path}`);

describe.each(selectedRules)("$name", ({ rule, examples }) => {
  test("has a failing and a passing example for each check", () => {
    const ids = new Set(rule.checks.map(({ id }) => id));
    expect(new Set(examples.fails.map(({ check }) => check))).toEqual(ids);
    expect(new Set(examples.passes.map(({ check }) => check))).toEqual(ids);
  });

  test.each(examples.fails)("$check reports $title", (example) => {
    const keys = Object.keys(example.resources);
    const withDeleted = { resources: { ...example.before?.resources, ...example.resources } };
    const expected = [example.finds].flat().map(({ on, path, says, advisory }) => ({
      urn: urnOf(withDeleted, on ?? (keys.length === 1 ? keys[0] : "(the example must say `on`)")),
      path,
      level: advisory ? "advisory" : rule.level,
      message: expect.stringContaining(says),
    }));
    const findings = findingsOf([rule], example);
    const found = findings.map(({ resource, path, level, message }) => ({
      urn: resource.urn,
      path,
      level,
      message,
    }));

    expect(expected).not.toEqual([]);
    expect(found.sort(byPlace)).toEqual(expected.sort(byPlace));
    expect(findings.map(({ check }) => check)).toContain(example.check);
    for (const { message, obstacle } of findings) {
      expect(message).toMatch(/^.+\.\n[A-Z].+\.\nFix: .+\.(\nDoes not block( by default)?: .+\.)?(\nCheck: .+)?$/);
      expect(message).not.toMatch(/undefined|\[object |NaN|Infinity/);
      expect(obstacle).toBeUndefined();
    }
  });

  // A passing example is a sound stack, so no other rule may block it either.
  test.each(examples.passes)("$check accepts $title", (example) => {
    const objections = findingsOf(allRules, example).filter(
      (finding) => finding.rule === rule.name || finding.level === "mandatory" || finding.obstacle,
    );
    expect(objections.map((finding) => `${finding.rule} on ${finding.resource.name}: ${finding.message}`)).toEqual([]);
  });
});
