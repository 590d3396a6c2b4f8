import { parseDocuments } from "../../../cli/readers/documents";
import { readManifests } from "../../../cli/readers/manifests";
import { readStream } from "../../../cli/readers/text";
import { Builder } from "../../../cli/readers/yaml/builder";
import { decodeProperties, INPUT_LIMITS } from "../../../core/values/decode";
import { HEAD } from "../../support/kubectl-files";

const LIST = "apiVersion: v1\nkind: List\n";
const OBJECT = "{apiVersion: v1, kind: A}";
const zeros = (count: number) => `[${"0,".repeat(count - 1)}0]`;
const read = (text: string) => readManifests(parseDocuments(text), { file: "a" });

test.each([
  ["one map", () => Object.fromEntries(Array.from({ length: 600_000 }, (_, index) => [index, 0]))],
  ["a list and the keys after it", () => ({ a: Array(INPUT_LIMITS.values - 2).fill(0), b: 0, c: 0 })],
])("the limit on values counts %s, and the rest is still decoded", (_, data) => {
  expect(decodeProperties({ data: data(), name: "a" })).toMatchObject({ exceeded: "values", value: { name: "a" } });
});

test.each([
  ["a List that holds itself", () => `&a\n${LIST}items: [*a]`, "inside its own anchor"],
  ["objects", () => `${LIST}a: &a ${OBJECT}\nitems: [${"*a,".repeat(10_002)}]`, "10,000 objects for one file"],
  [
    "values in many documents",
    () => `${HEAD}a: &a ${zeros(1000)}\nb: [${"*a,".repeat(100)}]\n---\n`.repeat(6),
    "500,000 values for",
  ],
  [
    "merges",
    () => `${HEAD}a: &a {b: ${zeros(1000)}}\nc: [${"{<<: *a},".repeat(100)}]\n---\n`.repeat(6),
    "500,000 values for",
  ],
  ["long text", () => `${HEAD}a: &a ${"x".repeat(1 << 20)}\nb: [${"*a,".repeat(40)}]`, "32 MB for one file"],
])("aliases are capped: %s", (_, text, cause) => {
  expect(() => read(text())).toThrow(cause);
});

test("aliases within the limits are read", () => {
  const { manifests, problems } = read(`${HEAD}a: &a ${zeros(40)}\nb: [${"*a,".repeat(10_000)}]`);
  expect([manifests.length, problems]).toEqual([1, []]);
});

describe.each([
  ["JSON", ""],
  ["YAML", "# a\n"],
])("in %s", (_, start) => {
  const half = `{"apiVersion": "v1", "kind": "A", "a": ${zeros(300_000)}}`;

  test.each([
    ["an object", `{"a": ${zeros(500_001)}, "b": @`],
    ["an item", `{"items": [${half}, {"a": ${zeros(500_001)}, "b": @`],
    ["a resource's inputs", `{"steps": [{"newState": {"inputs": {"a": ${zeros(500_001)}, "b": @`],
    ["empty items", `{"items": [${"{},".repeat(500_002)} @`],
  ])("too many values in %s are refused before the rest is read", (_, text) => {
    expect(() => parseDocuments(start + text)).toThrow("limit of 500,000 values");
  });

  test.each([
    ["a List", `{"items": [${half}, ${half}]}`],
    [
      "a preview",
      `{"steps": [{"oldState": {"inputs": ${half}, "outputs": ${half}}, "newState": {"inputs": ${half}}}]}`,
    ],
    ["an export", `{"deployment": {"resources": [{"inputs": ${half}}, {"inputs": ${half}}]}}`],
  ])("the limit is for each object of %s", (_, text) => {
    expect(parseDocuments(start + text)).toHaveLength(1);
  });

  test("an item of a List may nest 128 levels deep, and no more", () => {
    const nested = (levels: number) =>
      `${start}{"apiVersion": "v1", "kind": "AList", "items": [{"a": ${"[".repeat(levels)}${"]".repeat(levels)}}]}`;
    expect(read(nested(128)).problems).toEqual([]);
    expect(read(nested(129)).problems).toMatchObject([{ message: expect.stringContaining("128 levels") }]);
  });
});

test("large JSON is not built before it is refused", () => {
  const parse = jest.spyOn(JSON, "parse");
  const text = `{"a": 1}\n{"b": "${"x".repeat(33 << 20)}",\n}`;
  expect(() => parseDocuments(text)).toThrow(expect.objectContaining({ place: { line: 3 } }));
  expect(parse).not.toHaveBeenCalled();
  parse.mockRestore();
});

describe("JSON with a fault after its first megabyte", () => {
  const START = `{"apiVersion": "v1", "kind": "A", "a": "${"x".repeat(1 << 20)}",\n"b": [{"c": [1], "d": {}`;

  test.each([",}]}", "},\n]}", "}], e: f} # g", "}],}\n{}"])("is read if it is YAML: %j", (end) => {
    expect(parseDocuments(START + end)).toMatchObject([{ value: { kind: "A", b: [{ c: [1], d: {} }] } }]);
  });

  test.each(["\n]}", "}\n}", '\n"e": 1}]}'])("is refused with its line, and is not read as YAML: %j", (end) => {
    const read = jest.spyOn(Builder.prototype, "quoted");
    expect(() => parseDocuments(START + end)).toThrow(expect.objectContaining({ place: { line: 3 } }));
    expect(read.mock.calls.map(([text]) => text)).toEqual(["d"]);
    read.mockRestore();
  });
});

test("a file's errors stop at 100", () => {
  expect(read(`${LIST}items: ${zeros(1000)}`).problems).toHaveLength(100);
});

test("an endless pipe is refused", async () => {
  const chunk = Buffer.alloc(1 << 20, " ");
  async function* endless() {
    for (;;) yield chunk;
  }
  await expect(readStream(endless())).rejects.toThrow("limit of 256 MB");
});
