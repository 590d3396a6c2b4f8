import { Readable } from "node:stream";
import fc from "fast-check";
import { stringify } from "yaml";
import { parseDocuments } from "../../../cli/readers/documents";
import { JsonRow } from "../../../cli/readers/json-documents";
import { ListFlattener } from "../../../cli/readers/lists";
import { readStream } from "../../../cli/readers/text";
import { Refusal } from "../../../cli/refusal";
import type { Step } from "../../../core/values/path";
import { ACCEPTED_FILES, ACCEPTED_VALUES, HEAD, REFUSED_VALUES } from "../../support/kubectl-files";

test.each(ACCEPTED_FILES)("%s", async (_, content, expected) => {
  const documents = parseDocuments(await readStream(Readable.from([Buffer.from(content)])));
  const objects = documents.flatMap((document) =>
    [...new ListFlattener().in(document)].map(
      ({ object, at }) => `${(object.metadata as { name: string }).name}:${document.lineOf([...at, "metadata"])}`,
    ),
  );
  expect(objects).toEqual(expected);
});

describe.each(["\n", "\r\n"])("with %j", (lineEnd) => {
  const read = (text: string) => parseDocuments((HEAD + text).replaceAll("\n", lineEnd));

  test.each(ACCEPTED_VALUES)("%s", (_, text, value) => {
    expect(read(text).map((document) => (document.value as { s: unknown }).s)).toEqual([value]);
  });

  test.each(REFUSED_VALUES)("%s is refused", (_, text, line, cause) => {
    expect(() => read(text)).toThrow(
      expect.objectContaining({ message: expect.stringContaining(cause), place: { line } }),
    );
  });
});

describe("a path's line", () => {
  const YAML = `base: &base { a: 1, b: { c: 1 } }
merged:
  a: 2
  <<: *base
  <<:
    d: 1
list:
  - 1
  - [2,
     3]
"quo\\x74ed": 1
010: 1
twice: 1
twice: 2
alias: *base
`;
  const JSON_TEXT = '\n{"a": [1,\n{"b\\u0063":\n{}}],\n"d": 1,\n"d": 2}';

  test.each<[string, Step[], number]>([
    [YAML, ["merged", "a"], 4],
    [YAML, ["merged", "b", "c"], 4],
    [YAML, ["merged", "d"], 6],
    [YAML, ["list", 1, 1], 10],
    [YAML, ["list", 7], 7],
    [YAML, ["quoted"], 11],
    [YAML, ["8"], 12],
    [YAML, ["twice"], 14],
    [YAML, ["alias", "b"], 15],
    [`${"# comment\n".repeat(500)}a: 1`, ["a"], 501],
    [JSON_TEXT, ["absent"], 2],
    [JSON_TEXT, ["a", 1, "bc", "absent"], 3],
    [JSON_TEXT, ["d"], 6],
  ])("%#", (text, steps, line) => {
    expect(parseDocuments(text)[0]?.lineOf(steps)).toBe(line);
  });
});

describe("at random", () => {
  const options = { seed: 1, numRuns: 500 };
  const value = fc.jsonValue({ maxDepth: 4 }).map((inner) => JSON.parse(JSON.stringify({ inner })));
  const damaged = (texts: fc.Arbitrary<string>) =>
    fc
      .tuple(texts, fc.nat(), fc.nat(2), fc.constantFrom("", ..."\n\t \"'\\,:-?&*!|>#[]{}0.e"))
      .map(([text, at, cut, put]) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut));
  const asYaml = (one: unknown) => stringify(one, { version: "1.1", lineWidth: 20, minContentWidth: 5 });

  test("what another library writes is read back", () => {
    fc.assert(
      fc.property(value, (one) => void expect(parseDocuments(asYaml(one))[0]?.value).toEqual(one)),
      options,
    );
  });

  test("the scanner takes for JSON what JSON.parse does", () => {
    const isJson = (text: string) => {
      try {
        JSON.parse(text);
        return true;
      } catch {
        return false;
      }
    };
    const isOneValue = (text: string) => new JsonRow(text, 0).spans[0]?.end === text.trimEnd().length;
    const texts = damaged(value.map((one) => JSON.stringify(one, null, 1)));
    fc.assert(
      fc.property(texts, (text) => void expect(isOneValue(text)).toBe(isJson(text))),
      options,
    );
  });

  test("damaged YAML is read or refused, and breaks nothing", () => {
    const failure = (text: string) => {
      try {
        for (const document of parseDocuments(text)) document.lineOf(["inner", 0]);
      } catch (error) {
        if (!(error instanceof Refusal)) return error;
      }
      return undefined;
    };
    fc.assert(
      fc.property(damaged(value.map(asYaml)), (text) => void expect(failure(text)).toBeUndefined()),
      options,
    );
  });
});
