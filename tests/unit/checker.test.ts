import { Checker, FINDINGS_PER_RESOURCE } from "../../core/session/checker";
import { waitsFor } from "../../core/graph/ordering";
import { resourceType } from "../../core/graph/resource-type";
import { resourceRule } from "../../core/rules/rule";
import { buildStack, output } from "../support/stack-spec";

const TYPE = "acme:index:Thing";
const thing = (inputs = {}, options = {}) => ({ type: TYPE, inputs: { size: 1, ...inputs }, ...options });
const fault = { problem: "is wrong.", consequence: "It fails.", fix: "mend it." };
const ruleThat = (name, check) => resourceRule({ name, level: "mandatory", reads: resourceType(TYPE), check });

test("a rule that throws costs one advisory, without the error's text, and the others still run", () => {
  const broken = ruleThat("broken", () => {
    throw new TypeError("hunter2");
  });
  const working = ruleThat("working", (resource, report) => report(resource.inputs.get("size"), fault));
  const findings = new Checker().checkAll([broken, working], buildStack({ resources: { a: thing(), b: thing() } }));

  expect(findings.map(({ rule, level }) => `${level} ${rule}`)).toEqual([
    "advisory broken",
    "mandatory working",
    "mandatory working",
  ]);
  expect(findings[0].message).toContain("could not run broken on this resource (TypeError)");
  expect(findings[0].message).not.toContain("hunter2");
  expect(findings[1].message).toBe("size is wrong.\nIt fails.\nFix: mend it.");
});

test("thousands of findings on one resource are counted, and the one that blocks is shown", () => {
  const rule = ruleThat("many", ({ inputs }, report) => {
    for (const item of inputs.get("list").items()) report(item, { ...fault, advisory: item.isNot(4999) });
  });
  const stack = buildStack({ resources: { a: thing({ list: [...Array(5000).keys()] }) } });
  const findings = new Checker().checkAll([rule], stack);

  expect(findings).toHaveLength(FINDINGS_PER_RESOURCE);
  expect(findings[0]).toMatchObject({ level: "mandatory", steps: ["list", 4999] });
  expect(findings.at(-1).message).toContain(`${5000 - FINDINGS_PER_RESOURCE} more on this resource`);
});

test("a configured level applies, but never raises a finding that the rule lowered", () => {
  const rule = ruleThat("both", ({ inputs }, report) => {
    report(inputs.get("a"), fault);
    report(inputs.get("b"), { ...fault, advisory: true });
  });
  const stack = buildStack({ resources: { a: thing(), untargeted: { type: TYPE } } });
  const levelsAt = (level) => new Checker().checkAll([rule], stack, () => ({ level })).map((finding) => finding.level);

  expect(levelsAt("mandatory")).toEqual(["mandatory", "advisory"]);
  expect(levelsAt("advisory")).toEqual(["advisory", "advisory"]);
  expect(levelsAt("disabled")).toEqual([]);
});

test("waiting follows inputs, providers, ancestors and components, and survives a cycle", () => {
  const stack = buildStack({
    resources: {
      first: thing({}, { parent: "group" }),
      group: { type: "acme:index:Group", component: true },
      sibling: thing({}, { parent: "group" }),
      byInput: thing({ id: output("first", "id") }),
      provider: { type: "pulumi:providers:acme", dependsOn: ["byInput"] },
      byProvider: thing({}, { provider: "provider" }),
      later: { type: "acme:index:Group", component: true, dependsOn: ["first"] },
      byParent: thing({}, { parent: "later" }),
      byComponent: thing({}, { dependsOn: ["group"] }),
      loopA: thing({}, { dependsOn: ["loopB", "first"] }),
      loopB: thing({}, { dependsOn: ["loopA"] }),
    },
  });
  const first = stack.resources.find(({ name }) => name === "first");
  const free = stack.resources.filter((resource) => !waitsFor(stack, resource, first)).map(({ name }) => name);
  expect(free.sort()).toEqual(["default", "first", "group", "sibling"]);
});
