import { parse } from "yaml";
import { appendToJson, appendToYaml } from "../../../cli/baseline/append-waivers";

const KEY = "preflight:waivers";
const OLD = { rule: "a", resource: "b", reason: "c" };
const NEW = { rule: "r", resources: { "a:b$c": ["*: #x", "1.30", " "] }, reason: "no", expires: "2027-01-05" };
const OLD_BLOCK = "- rule: a\n    resource: b\n    reason: c";
const read = (text: string) => parse(text, { version: "1.1" }) ?? {};
const append = (text: string) => appendToYaml(text, read(text).config ?? {}, [NEW]);

test.each([
  ["an empty file", "", []],
  ["only a comment", "# note", []],
  ["no config", "encryptionsalt: v1:a # note\n", []],
  ["no final line break", "config:\n  a:b: 1.30", []],
  [
    "four spaces, and keys after config",
    "config:\n    a:b:\n        secure: v1:a\n\n# note\nenvironment:\n    - web\n",
    [],
  ],
  ["a block scalar last", "config:\n  a:b: |\n    one\n\n    two\nother: 1\n", []],
  ["an empty value last", "config:\n  a:b:\nother: 1\n", []],
  ["document markers", "---\nconfig:\n  a:b: c\n...\n", []],
  ["a list with no indent", `config:\n  ${KEY}:\n  ${OLD_BLOCK} # note\n  a:b: c\n`, [OLD]],
  ["a comment after the list", `config:\n  ${KEY}:\n  ${OLD_BLOCK}\n  # note\n  a:b: c\n`, [OLD]],
  ["CRLF", "config:\r\n  a:b: c\r\nother: 1\r\n", []],
  ["an empty config", "config: # note\nother: 1\n", []],
  ["an empty flow map", "# note\nconfig: {}\n", []],
  ["a flow document", "{config: {a:b: '1.30'}}\n", []],
  ["only a marker", "---\n", []],
  ["an empty list", `config:\n  a:b: 1.30 # note\n  ${KEY}: []\n`, []],
  ["a key with no value", `config:\n  ${KEY}: # note\n`, []],
  ["a flow list", `config:\n  ${KEY}: ${JSON.stringify([OLD])} # note\n`, [OLD]],
  ["a list as JSON text", `config:\n  ${KEY}: '${JSON.stringify([OLD])}' # note\n`, [OLD]],
  ["one waiver that is no list", `config:\n  ${KEY}: ${JSON.stringify(OLD)} # note\n`, [OLD]],
  ["config that is an alias", `base: &base\n  a:b: c\n  ${KEY}:\n  ${OLD_BLOCK}\nconfig: *base # note\n`, [OLD]],
  ["a list that is an alias", `base: &base\n  ${OLD_BLOCK}\nconfig:\n  ${KEY}: *base\n`, [OLD]],
  ["an anchor on the first key", "config:\n  &first a:b: c\n", []],
])("keeps the values and comments of %s", (_, text, kept) => {
  const [before, written] = [read(text), append(text)];
  expect(read(written)).toEqual({ ...before, config: { ...before.config, [KEY]: [...kept, NEW] } });
  for (const comment of text.match(/# \w+/g) ?? []) expect(written).toContain(comment);
});

test("only adds lines to a file as Pulumi writes one", () => {
  const text = `# note\nconfig:\n  a:b: 1.30\n  a:c: 0644\n  a:d: 012345678901234567890\n  a:e: ${"long ".repeat(40)}end\n`;
  expect(append(text).slice(0, text.length)).toBe(text);
});

test("writes no character that Pulumi would take for a line break, old or new", () => {
  const written = appendToYaml('config:\n  a:b: "\\L"\n', {}, [{ reason: "a\u2029b\u0085" }]);
  expect(written).not.toMatch(/[\u0085\u2028\u2029]/);
  expect(read(written).config).toEqual({ "a:b": "\u2028", [KEY]: [{ reason: "a\u2029b\u0085" }] });
});

test("adds to the list in the letter case that it has", () => {
  expect(read(append("config:\n  Preflight:Waivers: []\n")).config).toEqual({ "Preflight:Waivers": [NEW] });
});

test("keeps JSON as JSON", () => {
  expect(JSON.parse(appendToJson('{"config": {"a:b": 1}}', {}, [NEW]))).toEqual({ config: { "a:b": 1, [KEY]: [NEW] } });
});

test("keeps an anchor on what it replaces", () => {
  expect(read(append("config: &none\nother: *none\n")).config).toEqual({ [KEY]: [NEW] });
});

test("keeps a waiver's secret, and copies no mask in its place", () => {
  const [masked, stored] = [{ [KEY]: '[{"reason": "[secret]"}]' }, [{ reason: { secure: "v1:a" } }]];
  const text = JSON.stringify({ config: { [KEY]: stored } });
  for (const appendTo of [appendToJson, appendToYaml]) {
    expect(read(appendTo(text, masked, [NEW])).config[KEY]).toEqual([...stored, NEW]);
    expect(() => appendTo("", masked, [NEW])).toThrow("a secret");
  }
});

test("refuses a list that is encrypted", () => {
  expect(() => appendToYaml(`config:\n  ${KEY}:\n    secure: v1:a\n`, { [KEY]: "[secret]" }, [NEW])).toThrow(
    "no plain list",
  );
});
