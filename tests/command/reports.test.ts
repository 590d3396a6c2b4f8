import Ajv from "ajv";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { allRules } from "../../policies";
import { folderWith, JOB_RULE, jobYaml, preflight } from "../support/command";

const FORMATS = ["pretty", "json", "sarif", "junit", "github"];
const CONTROLS = /[^\n\P{Cc}]|[\u202e\u2028]/u;
const SARIF_SCHEMA = require.resolve("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");

/** A waived finding comes first in the files, then one that blocks, then a broken file. */
function mixed() {
  return folderWith({
    "k8s/a.yaml": jobYaml("old"),
    "k8s/b, 100%.yaml": jobYaml(),
    "k8s/c.yaml": "kind: A\n\tb: 2\n",
    "config.json": JSON.stringify({ [JOB_RULE]: { waivers: [{ resource: "old", reason: "Goes <soon> & for good" }] } }),
  });
}
const report = async (format: string) =>
  (await preflight(["check", "k8s", "--policy-pack-config", "config.json", "--format", format], mixed())).stdout;

test("pretty groups by resource, puts what blocks first, and ends with one summary line", async () => {
  expect((await report("pretty")).split("\n")).toEqual([
    "Job/migrate",
    `  mandatory  ${JOB_RULE}  k8s/b, 100%.yaml:8`,
    "    spec.template.spec.restartPolicy is Always, which is not allowed in a Job.",
    expect.stringMatching(/^ {4}The API server/),
    expect.stringMatching(/^ {4}Fix: /),
    "",
    "Job/old",
    `  waived  ${JOB_RULE}  k8s/a.yaml:8`,
    "    Waived: Goes <soon> & for good",
    "",
    "Incomplete (1 error): 1 mandatory, 0 advisory, 1 waived in 2 resources from 2 files.",
    "",
  ]);
});

test.each([
  [{}, false],
  [{ FORCE_COLOR: "3" }, true],
  [{ FORCE_COLOR: "3", NO_COLOR: "1" }, false],
  [{ CI: "true" }, false],
])("in a pipe with %j, colour is %s", async (variables, isColoured) => {
  const { stdout } = await preflight(["check", "-"], {
    input: jobYaml(),
    env: { PATH: process.env.PATH, ...variables },
  });
  expect(stdout.includes("\x1b[")).toBe(isColoured);
});

test("SARIF follows its schema, for findings and for a run that failed", async () => {
  const validate = new Ajv({ schemaId: "auto", validateSchema: false, meta: false, format: "full" }).compile(
    JSON.parse(readFileSync(SARIF_SCHEMA, "utf8")),
  );
  const log = JSON.parse(await report("sarif"));
  const others = [
    await preflight(["--format", "sarif"], mixed()),
    await preflight(["check", "-", "-f", "sarif"], { input: jobYaml() }),
  ];
  for (const one of [log, ...others.map(({ stdout }) => JSON.parse(stdout))]) {
    validate(one);
    expect(validate.errors).toBeNull();
  }
  expect(validate({ ...log, runs: [{}] })).toBe(false);
  expect(log.runs[0]).toMatchObject({
    tool: { driver: { rules: [{ id: JOB_RULE }] } },
    invocations: [{ executionSuccessful: false, toolExecutionNotifications: [{ level: "error" }] }],
    results: [
      {
        ruleId: JOB_RULE,
        level: "error",
        locations: [
          { physicalLocation: { artifactLocation: { uri: "k8s/b%2C%20100%25.yaml" }, region: { startLine: 8 } } },
        ],
      },
      { level: "warning", suppressions: [{ kind: "external" }] },
    ],
  });
});

test("JUnit has a case for each finding and error, and never none", async () => {
  const xml = await report("junit");
  expect(xml).toContain('<testsuite name="pulumi-preflight" tests="3" failures="1" errors="1" skipped="1">');
  expect(xml).toMatch(/<testcase classname="Job\/migrate" [^>]* line="8"><failure /);
  expect(xml).toContain("Goes &lt;soon&gt; &amp; for good</skipped>");
  const { stdout } = await preflight(["check", "-", "-f", "junit"], { input: jobYaml("web", "Never") });
  expect(stdout).toContain('tests="1" failures="0" errors="0"');
});

test("github writes one workflow command a line", async () => {
  expect((await report("github")).split("\n")).toEqual([
    expect.stringMatching(`^::error file=k8s/b%2C 100%25.yaml,line=8,title=${JOB_RULE}::Job/migrate%0Aspec.*%0AFix: `),
    expect.stringMatching("^::error file=k8s/c.yaml,line=2,title=.*::is not valid YAML"),
    expect.stringMatching("^Incomplete"),
    "",
  ]);
});

test.each(FORMATS)("%s lets no name forge a line, a colour or a tag", async (format) => {
  const name = "a\x1b[31m\u009b\u202e\r\n::error::<b>&\ufffe\0";
  const quoted = JSON.stringify(name).replace("\u009b", "\\u009b").replace("\ufffe", "\\ufffe");
  const files = folderWith({ "a\x1b[2J\n::error::.yaml": jobYaml(quoted), "b\x07.yaml": "[" });
  const { stdout, stderr } = await preflight(["check", ".", "--format", format], files);
  expect(stdout).toContain(JOB_RULE);
  expect(stdout + stderr).not.toMatch(CONTROLS);
  expect(stdout + stderr).not.toMatch(/^::error::/m);
  if (format === "junit") expect(stdout).not.toMatch(/<b>|&(?![a-z]+;|#10;)|\ufffe/);
  if (format === "json") expect(JSON.parse(stdout).findings[0].name).toBe(name);
});

test("--output writes the report to a file, and the summary to standard error", async () => {
  const files = folderWith({ "job.yaml": jobYaml() });
  const outcome = await preflight(["check", "job.yaml", "--format", "json", "--output", "report.json"], files);
  expect(outcome).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(/^Blocked: 1 mandatory/) });
  expect(JSON.parse(readFileSync(join(files.folder, "report.json"), "utf8")).findings).toHaveLength(1);
});

test("a long report reaches a pipe whole", async () => {
  const input = Array.from({ length: 2000 }, (_, index) => jobYaml(`job-${index}`)).join("---\n");
  expect(JSON.parse((await preflight(["check", "-", "-f", "json"], { input })).stdout).findings).toHaveLength(2000);
});

test("rules lists every rule", async () => {
  const { stdout } = await preflight(["rules"]);
  const { rules } = JSON.parse((await preflight(["rules", "--format", "json"])).stdout);
  for (const { name, level, summary, needsState } of allRules) {
    expect(stdout).toMatch(new RegExp(`^${name} +${level} `, "m"));
    expect(rules).toContainEqual({ name, level, summary, needsState });
  }
});

test.each([
  [JOB_RULE, "## Fixed"],
  ["state-cluster-version-change-unsupported", "Deployed:"],
  ["preflight-waiver-unused", "Remove the waiver"],
])("explain prints the page of %s", async (name, text) => {
  const { code, stdout } = await preflight(["explain", name]);
  expect(code).toBe(0);
  expect(stdout).toMatch(new RegExp(`^# ${name}\n\n[A-Z]`));
  expect(stdout).toContain(text);
});

test.each(["--help", "--version"])("%s succeeds", async (flag) => {
  expect(await preflight([flag])).toMatchObject({ code: 0, stderr: "" });
});
