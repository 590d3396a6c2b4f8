import { CRASH_PREFIX } from "../../core/session/checker";
import { allRules } from "../../policies";
import { findingsOf } from "../support/examples";
import { selectedRules } from "../support/selected-rules";
import { urnOf } from "../support/stack-spec";

const byPlace = (a, b) => `${a.urn} ${a.path}`.localeCompare(`${b.urn} ${b.path}`);

describe.each(selectedRules)("$name", ({ rule, examples }) => {
  test.each(examples.fails)("reports $title", (example) => {
    const keys = Object.keys(example.resources);
    const withDeleted = { resources: { ...example.before?.resources, ...example.resources } };
    const expected = [example.finds].flat().map(({ on, path, says, advisory }) => ({
      urn: urnOf(withDeleted, on ?? (keys.length === 1 ? keys[0] : "(the example must say `on`)")),
      path,
      level: advisory ? "advisory" : rule.level,
      message: expect.stringContaining(says),
    }));
    const found = findingsOf([rule], example).map(({ resource, path, level, message }) => ({
      urn: resource.urn,
      path,
      level,
      message,
    }));

    expect(expected).not.toEqual([]);
    expect(found.sort(byPlace)).toEqual(expected.sort(byPlace));
    for (const { message } of found) {
      expect(message).toMatch(/^.+\.\n[A-Z].+\.\nFix: .+\.(\n.+)?$/);
      expect(message).not.toMatch(/undefined|\[object |NaN|Infinity/);
      expect(message).not.toContain(CRASH_PREFIX);
    }
  });

  // A passing example is a sound stack, so no other rule may block it either.
  test.each(examples.passes)("accepts $title", (example) => {
    const objections = findingsOf(allRules, example).filter(
      (finding) =>
        finding.rule === rule.name || finding.level === "mandatory" || finding.message.includes(CRASH_PREFIX),
    );
    expect(objections.map((finding) => `${finding.rule} on ${finding.resource.name}: ${finding.message}`)).toEqual([]);
  });
});
