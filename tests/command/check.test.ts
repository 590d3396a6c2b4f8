import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { folderWith, JOB_RULE, jobYaml, preflight, reportOf } from "../support/command";

const BLOCKED = [`mandatory ${JOB_RULE} migrate`];
const indent = (text: string) => text.trimEnd().replace(/\n/g, "\n    ");

test("a finding has its rule, level, resource, path, file and line", async () => {
  const { code, findings, summary } = await reportOf(["check", "job.yaml"], folderWith({ "job.yaml": jobYaml() }));
  expect(code).toBe(1);
  expect(findings).toEqual([
    {
      rule: JOB_RULE,
      check: JOB_RULE,
      source: expect.stringMatching("^https://kubernetes.io/"),
      level: "mandatory",
      resource: "Job/migrate",
      path: "spec.template.spec.restartPolicy",
      message: expect.stringContaining("Fix: "),
      waived: false,
      type: "kubernetes:batch/v1:Job",
      name: "migrate",
      file: "job.yaml",
      line: 8,
    },
  ]);
  expect(summary).toEqual({
    mandatory: 1,
    advisory: 0,
    waived: 0,
    exempted: 0,
    resources: 1,
    files: 1,
    skippedFiles: 0,
    unchecked: [],
  });
});

test("a sound manifest passes", async () => {
  expect(await preflight(["check", "-"], { input: jobYaml("migrate", "Never") })).toEqual({
    code: 0,
    stdout: "Passed: 0 mandatory, 0 advisory in 1 resource from 1 file.\n",
    stderr: "",
  });
});

test.each([
  ["CRLF", jobYaml().replaceAll("\n", "\r\n"), 8],
  ["CR", jobYaml().replaceAll("\n", "\r"), 8],
  ["a byte order mark", `\ufeff${jobYaml()}`, 8],
  ["comments and empty documents", `# top\n---\n---\n# nothing\n---\n${jobYaml()}---\n`, 13],
  ["a field that is left out", jobYaml().replace(/ +restartPolicy.*\n/, ""), 7],
  ["an anchor", jobYaml("migrate", "*policy").replace("metadata:", "metadata:\n  labels: { a: &policy Always }"), 9],
  ["a merge key", jobYaml().replace("restartPolicy: Always", "<<: { restartPolicy: Always }"), 8],
  ["a repeated key", jobYaml("migrate", "Never\n      restartPolicy: Always"), 9],
  ["a List", `apiVersion: v1\nkind: List\nitems:\n  - ${indent(jobYaml())}\n`, 11],
  [
    "a typed list",
    `apiVersion: batch/v1\nkind: JobList\nitems:\n  - ${indent(jobYaml().replace(/.*\n.*\n/, ""))}\n`,
    9,
  ],
  ["JSON", JSON.stringify(parse(jobYaml()), undefined, "\t"), 10],
])("reads %s", async (_, input, line) => {
  const { found, findings, errors } = await reportOf(["check", "-"], { input });
  expect({ found, errors }).toEqual({ found: BLOCKED, errors: [] });
  expect(findings[0]).toMatchObject({ file: "<stdin>", line });
});

test.each([
  ["yes", 1],
  ["on", 1],
  ["0644", 1],
  ['"yes"', 0],
  ["2027-01-05", 0],
  ["22:22", 0],
])("a ConfigMap value of %s gives what the cluster would", async (value, code) => {
  const input = `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: web }\ndata:\n  setting: ${value}\n`;
  expect(await preflight(["check", "-"], { input })).toMatchObject({ code });
});

test("names the template that Helm rendered", async () => {
  const input = `---\n# Source: web/templates/empty.yaml\n---\n# Source: web/templates/job.yaml\n${jobYaml()}`;
  expect((await reportOf(["check", "-"], { input })).findings[0]?.template).toBe("web/templates/job.yaml");
});

test("--kubernetes-version names the target", async () => {
  const input =
    "apiVersion: flowcontrol.apiserver.k8s.io/v1beta3\nkind: PriorityLevelConfiguration\nmetadata: { name: web }\nspec: { type: Limited }\n";
  const removed = async (version: string) => {
    const { findings } = await reportOf(["check", "-", "--kubernetes-version", version], { input });
    return findings.some(({ level, message }) => level === "mandatory" && message.includes("1.32"));
  };
  expect([await removed("1.31"), await removed("v1.32.1")]).toEqual([false, true]);
});

test("a folder's other files are passed over, and counted", async () => {
  const files = folderWith({
    "app/job.yml": jobYaml(),
    "app/skaffold.yaml": "apiVersion: skaffold/v4beta6\nkind: Config\n",
    "chart/Chart.yaml": "apiVersion: v2\nname: web\nversion: 1.0.0\n",
    "chart/values.yaml": "kind: Deployment\n",
    "chart/templates/job.yaml": "{{- if .Values.on }}\nkind: Job\n{{- end }}\n",
    "pipeline.yaml": "steps:\n  - run: make\n",
    "empty.yaml": "",
    "README.md": "a: [",
    "node_modules/dep/job.yaml": jobYaml("dep"),
    ".git/job.yaml": jobYaml("hidden"),
  });
  expect(await reportOf(["check", ".", "app/job.yml"], files)).toMatchObject({
    code: 1,
    found: BLOCKED,
    summary: { files: 1, skippedFiles: 6 },
  });
});

test("one object in two overlays is no duplicate", async () => {
  const job = jobYaml("migrate", "Never");
  const files = folderWith({ "dev/job.yaml": job, "prod/a.yaml": job, "prod/b.yaml": job });
  expect(await reportOf(["check", "."], files)).toMatchObject({ code: 0, found: [], summary: { resources: 3 } });
});

describe("settings", () => {
  const waivers = (...lines: string[]) => `config:\n  preflight:waivers:\n    - ${lines.join("\n      ")}\n`;
  const check = (flag: string, settings: string) =>
    reportOf(["check", "job.yaml", flag, "settings"], folderWith({ "job.yaml": jobYaml(), settings }));

  test("a waiver in stack config lowers a finding until it expires", async () => {
    const until = (day: string) =>
      check("--config-file", waivers(`rule: ${JOB_RULE}`, "resource: mig*", "reason: no", `expires: ${day}`));
    expect(await until("2999-01-01")).toMatchObject({ code: 0, found: [`waived ${JOB_RULE} migrate`] });
    expect(await until("2020-01-01")).toMatchObject({ code: 1, found: BLOCKED });
  });

  test("a waiver that is not understood is reported", async () => {
    const { found } = await check("--config-file", waivers(`rule: ${JOB_RULE}`, "resource: migrate"));
    expect(found).toEqual([...BLOCKED, "advisory preflight-setting-invalid settings"]);
  });

  test.each([
    [{ all: "advisory" }, [`advisory ${JOB_RULE} migrate`]],
    [{ all: "disabled", [JOB_RULE]: { enforcementLevel: "mandatory" } }, BLOCKED],
    [{ [JOB_RULE]: "disabled" }, []],
    [{ [JOB_RULE]: { waivers: [{ resource: "*", reason: "Known" }] } }, [`waived ${JOB_RULE} migrate`]],
    [{ "no-such-rule": "disabled" }, [...BLOCKED, "advisory preflight-setting-invalid settings"]],
  ])("policy config %j", async (config, found) => {
    expect(await check("--policy-pack-config", JSON.stringify(config))).toMatchObject({ found });
  });

  test.each([
    ["--policy-pack-config", '{"all": "off"}', "a level other than"],
    ["--policy-pack-config", "all: advisory", "must be a JSON object"],
    ["--policy-pack-config", '{"all": "advisory",}', "is not valid JSON"],
    ["--config-file", "- a", "is no stack config"],
    ["--config-file", "preflight:waivers: []", "indent it under"],
  ])("%s refuses %s", async (flag, settings, cause) => {
    expect(await check(flag, settings)).toMatchObject({
      code: 2,
      errors: [{ file: "settings", message: expect.stringContaining(cause) }],
    });
  });
});

test("loads neither Pulumi SDK", async () => {
  const probe =
    'process.on("exit", () => require("fs").writeFileSync("loaded", Object.keys(require.cache).join("\\n")));';
  const { folder } = folderWith({ "job.yaml": jobYaml(), "probe.js": probe });
  await preflight(["check", "job.yaml"], { folder, env: { ...process.env, NODE_OPTIONS: "--require ./probe.js" } });
  const loaded = readFileSync(join(folder, "loaded"), "utf8");
  expect(loaded).toContain("cli.js");
  expect(loaded).not.toContain("@pulumi");
});
