import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "yaml";
import { check, type CheckOptions } from "../../../cli/commands/check";
import { exitCodeOf } from "../../../cli/outcome";
import { readStackConfig } from "../../../cli/readers/settings";
import { jobYaml } from "../../support/command";
import { utf16 } from "../../support/kubectl-files";

const folder = mkdtempSync(join(tmpdir(), "preflight-files-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** The exit code, and the line of each finding and error. */
async function checked(content: string | Buffer, options: CheckOptions = {}) {
  const outcome = await check([saved("input", content)], options);
  const found = outcome.entries.map(({ level, line }) => (line ? `${level}:${line}` : level));
  return { code: exitCodeOf(outcome), found, outcome };
}

const JOB = jobYaml();
const SOUND = jobYaml("sound", "Never");
const TYPE = "kubernetes:batch/v1:Job";
const state = { urn: `urn:pulumi:dev::shop::${TYPE}::migrate`, custom: true, type: TYPE, inputs: parse(JOB) };
const printed = (value: unknown) => `${JSON.stringify(value, null, 4)}\n`;
const PREVIEW = printed({ steps: [{ op: "create", urn: state.urn, newState: state }], changeSummary: { create: 1 } });
const EXPORT = printed({ version: 3, deployment: { resources: [state] } });

test("`<<` replaces an earlier key in a manifest, and not in stack config", async () => {
  const merged = SOUND.replace("Never\n", "Never\n      <<: { restartPolicy: Always }\n");
  expect(await checked(merged)).toMatchObject({ code: 1, found: ["mandatory:9"] });
  expect(readStackConfig(saved("Pulumi.yaml", "config: { a: x, <<: { a: z, b: z } }"))).toEqual({ a: "x", b: "z" });
});

test("an object in a List in a List gets its own line", async () => {
  const listOf = (item: string) => `apiVersion: v1\nkind: List\nitems:\n- ${item.replaceAll("\n", "\n  ")}`;
  expect(await checked(listOf(listOf(JOB)))).toMatchObject({ code: 1, found: ["mandatory:14"] });
});

describe("UTF-16", () => {
  test.each([PREVIEW, EXPORT])("serves for Pulumi's output", async (text) => {
    expect(await checked(utf16(text))).toMatchObject({ code: 1, found: ["mandatory"] });
  });

  test("serves for settings", async () => {
    const policyPackConfig = saved("policy.json", utf16('{"all": "advisory"}\r\n'));
    const configFile = saved("Pulumi.dev.yaml", utf16("config:\r\n  preflight:kubernetesVersion: x\r\n").swap16());
    const { outcome } = await checked(JOB, { policyPackConfig, configFile });
    expect(outcome.entries).toMatchObject([{ level: "advisory", line: 8 }, { rule: "preflight-setting-invalid" }]);
  });

  test("needs its mark", async () => {
    const { outcome } = await checked(Buffer.from(JOB, "utf16le"));
    expect(outcome.problems).toMatchObject([{ message: expect.stringContaining("byte order mark") }]);
  });
});

describe("Helm's lines", () => {
  const BANNER = `Pulled: example.com/charts/web:1.8.1\nDigest: sha256:${"ab".repeat(32)}\n`;
  const UNDERSCORE = `example.com/web:1_a contains an underscore.\n\nOCI artifact references (e.g. tags)\nb\nc\na plus (+) when pulling from a registry.\n`;

  test.each([
    ["before manifests", `${BANNER}---\n${JOB}`, 11],
    ["with CRLF", `${BANNER}---\n${JOB}`.replaceAll("\n", "\r\n"), 11],
    ["with no separator", BANNER + JOB, 10],
    ["with the note on an underscore", `${BANNER}${UNDERSCORE}---\n${JOB}`, 17],
    ["between two charts", `${BANNER}---\n${SOUND}${BANNER}---\n${JOB}`, 25],
    ["before JSON", `${BANNER}${JSON.stringify(parse(SOUND))}\n${JSON.stringify(parse(JOB))}`, 4],
  ])("are skipped %s", async (_, text, line) => {
    expect(await checked(text)).toMatchObject({ code: 1, found: [`mandatory:${line}`] });
  });

  test.each([BANNER, `${BANNER}Error: chart not found\n`, `${BANNER}Error: failed\n---\n${SOUND}`])(
    "excuse nothing else: %j",
    async (text) => {
      expect(await checked(text)).toMatchObject({ code: 2, found: [] });
    },
  );
});

describe("Pulumi's warnings", () => {
  const WARNINGS = [
    "warning: using pulumi-language-nodejs from $PATH at /bin/pulumi-language-nodejs\n",
    "warning: A new version of Pulumi is available. To upgrade, run \r\n   $ brew upgrade pulumi\r\nor visit https://pulumi.com/docs/install/ for manual instructions.\r\n",
    "warning: Found legacy stack files in state store:\n  - dev\nPlease run 'pulumi state upgrade' to migrate them.\nSet PULUMI_DIY_BACKEND_NO_LEGACY_WARNING=1 to disable this warning.\n\n",
    "\x1b[33mwarning: \x1b[0mcoloured {text}\x1b[0m\n",
  ];

  test.each([...WARNINGS, WARNINGS.join("")])("are skipped: %j", async (warning) => {
    for (const text of [warning + PREVIEW, PREVIEW + warning, warning + EXPORT + warning])
      expect(await checked(text)).toMatchObject({ code: 1, found: ["mandatory"] });
  });

  test.each([
    ["alone", "warning: a\n"],
    ["with an error alone", "warning: a\nerror: no stack named 'dev' found\n"],
    ["with an error before the preview", `warning: a\nerror: b\n${PREVIEW}`],
    ["with an error after it", `${PREVIEW}warning: a\nerror: b\n`],
    ["with half a preview", `warning: a\n${PREVIEW.slice(0, 200)}`],
    ["between two previews", `${PREVIEW}warning: a\n${PREVIEW}`],
    ["before a manifest", `warning: a\n${JSON.stringify(parse(SOUND))}`],
  ])("give no verdict %s", async (_, text) => {
    expect(await checked(text)).toMatchObject({ code: 2, found: [] });
  });
});

describe("a missing separator", () => {
  const json = JSON.stringify(parse(SOUND));
  const indented = SOUND.replace(/^(?=.)/gm, "  ");

  test.each([
    ["between two objects", JOB + SOUND, [12]],
    ["between three", JOB + JOB + SOUND, [12, 23]],
    ["between files with byte order marks", `\ufeff${JOB}\ufeff${SOUND}`, [12]],
    ["that is stuck to the line before", `${JOB.trimEnd()}---\n${SOUND}`, [12]],
    ["after a List", `apiVersion: v1\nkind: List\nitems: [${json}]\n${SOUND}`, [4]],
    ["after an end marker", `${SOUND}...\n# a\n${JOB}`, [14]],
    ["after an indented object", indented + JOB, [12]],
    ["between JSON objects that follow a comment", `# a\n${json}\n${json}\n`, [3]],
  ])("is an advisory %s", async (_, text, lines) => {
    const { code, outcome } = await checked(text);
    const notices = outcome.entries.filter(({ rule }) => rule === "preflight-separator-missing");
    expect(notices).toMatchObject(lines.map((line) => ({ level: "advisory", line, file: join(folder, "input") })));
    expect(code).toBe(0);
  });

  test("is an error where no object is left to check", async () => {
    const { outcome } = await checked(`${SOUND}---\n${JOB}apiVersion: v1\nkind: List\nitems: []\n`);
    expect(outcome.problems).toMatchObject([{ line: 24, message: expect.stringContaining("`---`") }]);
  });

  test.each([
    `${SOUND}kind: Job\n`,
    `apiVersion: batch/v1\nkind: Job\n${SOUND}`,
    `${SOUND}metadata: { name: other }\n`,
    `<<: ${json}\n${SOUND}`,
  ])("is not seen in a repeated key: %#", async (text) => {
    expect(await checked(text)).toMatchObject({ code: 0, found: [] });
  });
});
