import { truncateSync } from "node:fs";
import { join } from "node:path";
import { folderWith, JOB_RULE, jobYaml, preflight, reportOf } from "../support/command";

const SECRET = "hunter2";
const HEAD = "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: web }\n";
const laughs = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n}, `.repeat(9)}]`).join("\n");

test.each([
  ["a tab", `kind: Pod\n\tb: ${SECRET}\n`, 2, "a tab"],
  ["an open quote", `${HEAD}data:\n  a: "${SECRET}\n`, 5, "closing quote"],
  ["a colon in a value", `${HEAD}data:\n  a: ${SECRET}: b\n`, 5, "needs quotes"],
  ["a bad escape", `${HEAD}a: "\\q${SECRET}"\n`, 4, "invalid escape"],
  ["an alias with no anchor", `${HEAD}a: *${SECRET}\n`, 4, "no anchor"],
  ["JSON that is cut short", `{\n"apiVersion": "v1",\n"data": {"a": "${SECRET}"`, 3, "not valid JSON"],
  ["a document with no kind", `${HEAD}---\napiVersion: v1\nmetadata: { name: a }\n`, 5, "no kind"],
  ["a document with no apiVersion", "kind: Pod\nmetadata: { name: a }\n", 1, "no apiVersion"],
  ["a list item that is no object", `apiVersion: v1\nkind: List\nitems:\n  - ${SECRET}\n`, 4, "no kind"],
  ["deep YAML", `${HEAD}a: ${"[".repeat(1_000_000)}`, 4, "limit of 128 levels"],
  ["an alias inside its own anchor", `${HEAD}a: &a [*a]\n`, 4, "inside its own anchor"],
  ["aliases that explode", `${HEAD}k0: &k0 x\n${laughs}\n`, 10, "past the limit"],
  [
    "deep JSON",
    `{"apiVersion":"v1","kind":"Pod","a":${"[".repeat(100_000)}${"]".repeat(100_000)}}`,
    1,
    "limit of 128 levels",
  ],
  ["32 MB of YAML", `${HEAD}#${" ".repeat(32 << 20)}`, undefined, "limit of 32 MB"],
  ["a colour code", `${HEAD}a: \x1b[0m${SECRET}\n`, 4, "control character"],
  ["a comment in JSON", `// ${SECRET}\n{"kind": "Pod"}\n`, 1, "start with a slash"],
  ["a preview with no operation", '{"steps":[{"urn":"a"}],"changeSummary":{}}', undefined, "no operation"],
  ["an export with no URN", '{"version":3,"deployment":{"resources":[{}]}}', undefined, "no URN"],
])("%s gets its file, line and cause, and the other files are still checked", async (_, content, line, cause) => {
  const files = folderWith({ "a.yaml": content, "b.yaml": jobYaml() });
  const { code, errors, found, stdout, stderr } = await reportOf(["check", "."], files);
  expect(errors).toEqual([{ file: "a.yaml", line, message: expect.stringContaining(cause) }]);
  expect(stderr).toContain(`error: a.yaml${line ? `:${line}` : ""}: `);
  expect(found).toEqual([`mandatory ${JOB_RULE} migrate`]);
  expect(code).toBe(2);
  expect(stdout + stderr).not.toContain(SECRET);
});

test("a huge file is refused unread", async () => {
  const files = folderWith({ "huge.json": "" });
  truncateSync(join(files.folder, "huge.json"), 2 ** 32);
  expect(await preflight(["check", "huge.json"], files)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("limit of 256 MB"),
  });
});

describe("under a heap of 512 MB", () => {
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=512" };
  const item = `${JSON.stringify({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "web" } })},`;
  const aliases = (name: string) => `[${`*${name},`.repeat(3000)}]`;

  test("one value of millions of lines is read", async () => {
    const files = folderWith({ "a.yaml": `${HEAD}data:\n  a: "${"x\n".repeat(8e6)}"\n` });
    expect(await reportOf(["check", "a.yaml"], { ...files, env })).toMatchObject({
      errors: [],
      summary: { resources: 1 },
    });
  });

  test.each([
    [
      "a small List of aliases",
      () =>
        `apiVersion: v1\nkind: List\na: &a {}\nb: &b {kind: AList, apiVersion: v1, items: ${aliases("a")}}\nitems: [${"*b,".repeat(100)}]`,
      "past the limit",
    ],
    ["30 MB of values in one object", () => `${HEAD}a: [${"{},".repeat(1e7)}]`, "500,000 values"],
    [
      "200 MB of JSON that is cut short",
      () => `{"apiVersion":"v1","kind":"List","items":[${item.repeat(2e8 / item.length)}`,
      "not valid JSON",
    ],
  ])("%s is refused through a pipe", async (_, input, cause) => {
    expect(await preflight(["check", "-"], { env, input: input() })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});

test.each([
  [["check", "-"], "<stdin>: is empty"],
  [["check", "absent.yaml"], "absent.yaml: no such file or directory"],
  [["check", "chart/Chart.yaml"], "holds no Kubernetes manifest"],
  [["check", "chart"], "helm template"],
  [["check", "notes"], "notes: holds no Kubernetes manifest"],
  [["check"], "missing required argument"],
  [["check", "job.yaml", "--format", "xml"], "Allowed choices"],
  [["check", "job.yaml", "--kubernetes-version", "latest"], "Write it like 1.34"],
  [["check", "job.yaml", "--output", "absent/report"], "absent/report: no such file or directory"],
  [["chek", "job.yaml"], "unknown command or argument 'chek'"],
  [["--stack", "dev"], "unknown option"],
  [["baseline", "--expires", "03/04/2999"], "YYYY-MM-DD"],
  [["baseline", "--expires", "2020-01-01"], "That day is over"],
  [["baseline", "--reason", " "], "needs a reason"],
  [["explain", "job-restart"], `Did you mean ${JOB_RULE}`],
  [["explain", "../../package"], "there is no rule"],
  [[], "no Pulumi.yaml"],
])("%j cannot check", async (args, cause) => {
  const files = folderWith({
    "job.yaml": jobYaml(),
    "chart/Chart.yaml": "apiVersion: v2\nname: web\n",
    "chart/templates/job.yaml": "{{ a }}",
    "notes/a.txt": "",
  });
  expect(await preflight(args, files)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});
