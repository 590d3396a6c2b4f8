import { distinct, exempted, standingOf } from "../../../cli/outcome";
import { withExemptions } from "../../../cli/pulumi/verdict";

const entry = (resource: string, level = "mandatory", note = "") => ({
  rule: "eks-access-entry-duplicate",
  level,
  resource,
  message: `Problem.\nConsequence.\nFix: this.${note}`,
  waived: note !== "",
});

async function standings(entries, { isSuccess = false, passed = [] } = {}) {
  const policyConfig = { applyTo: (one) => (one.resource === "listed" ? exempted(one, "Agreed") : one) };
  const verdict = { isSuccess, policyConfig, passedWithoutOwnCopy: async () => passed };
  return distinct(await withExemptions(entries, verdict)).map(standingOf);
}

test.each([
  ["advises", entry("a", "advisory")],
  ["waives", entry("a", "advisory", "\nWaived: Known")],
])("a block stands beside a copy that %s, in either order", async (_, other) => {
  expect(await standings([entry("a"), other], { passed: [other] })).toEqual(["mandatory"]);
  expect(await standings([other, entry("a")], { passed: [other] })).toEqual(["mandatory"]);
});

test("what Pulumi lets pass is exempted", async () => {
  expect(await standings([entry("a"), entry("b", "advisory")], { isSuccess: true })).toEqual(["exempted", "advisory"]);
});

test("an exception in the file covers its own finding, and no required copy's", async () => {
  expect(await standings([entry("listed"), entry("a")])).toEqual(["exempted", "mandatory"]);
  expect(await standings([entry("listed"), entry("listed"), entry("a")])).toEqual(["mandatory", "mandatory"]);
  expect(await standings([entry("listed")])).toEqual(["mandatory"]);
});

test("twins are exempted only if a required copy alone reports them as mandatory, and passes", async () => {
  const twins = [entry("a"), entry("a")];
  expect(await standings(twins, { passed: [entry("a")] })).toEqual(["exempted"]);
  expect(await standings(twins, { passed: [entry("a", "advisory")] })).toEqual(["mandatory"]);
  expect(await standings([...twins, entry("b")], { passed: [entry("a")] })).toContain("mandatory");
});
