import fc from "fast-check";
import { Resource } from "../../core/graph/resource";
import { formatPath, parsePath } from "../../core/values/path";
import { COMPUTED } from "../../core/values/value";

const inputsOf = (inputs, ignoreChanges = []) =>
  new Resource({ urn: "", type: "a:b:C", name: "", inputs, options: { ignoreChanges } }).inputs;

test.each([
  ["*", true],
  ["taints", true],
  ['["taints"]', true],
  ["taints[0]", true],
  ["taints[0].key", true],
  ['taints[0]["key"]', true],
  ["taints[*].key", true],
  ['taints["*"].key', true],
  ["taints.*.key", true],
  ["taints.[0].key", true],
  ["taints[0].key.part", true],
  ["taints[1]", false],
  ["taints[*].value", false],
  ["taint", false],
  ['["taints[0]"]', false],
  ["taints[", false],
  [".taints", false],
  ["", false],
])("ignoreChanges %s covers taints[0].key: %s", (ignored, covers) => {
  expect(
    inputsOf({ taints: [{ key: "gpu" }] }, [ignored])
      .get("taints")
      .items()[0]
      .get("key").isIgnored,
  ).toBe(covers);
});

test("a key that a message hides is still matched by its real name", () => {
  const tags = inputsOf({ tags: { "cost centre": "a", 'say "hi"': "b" } }, [
    'tags["cost centre"]',
    'tags["say \\"hi\\""]',
  ]).get("tags");
  expect(tags.entries().map(([, tag]) => tag.isIgnored)).toEqual([true, true]);
});

test("a path that is written reads back as the same steps", () => {
  const key = fc.string({ unit: fc.constantFrom(...'ab.-/[]"$ 1'), minLength: 1 });
  const paths = fc.array(fc.oneof(key, fc.nat()), { minLength: 1 });
  fc.assert(
    fc.property(paths, (steps) => void expect(parsePath(formatPath(steps))).toEqual(steps)),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ["rules[*].ports", ["rules[0].ports", "rules[2].ports"]],
  ["rules[].ports", ["rules[0].ports", "rules[2].ports"]],
  ['rules[2]["ports"][0]', ["rules[2].ports[0]"]],
  ["rules[7].ports", []],
  ["rules[0].*", ["rules[0].ports"]],
  ["rules[", []],
])("%s selects %j", (path, expected) => {
  const inputs = inputsOf({ rules: [{ ports: [1] }, COMPUTED, { ports: [2] }] });
  expect(inputs.select(path).map((field) => field.path)).toEqual(expected);
});
