import { appendFileSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { folderWith, JOB_RULE, preflight, reportOf, start } from "../../support/command";
import { declare, secret, specProject, useSandbox } from "../../support/engine";
import { faultyJob } from "../../support/jobs";
import { jobSpec, object } from "../../support/kubernetes";
import { succeeded } from "../../support/offline/run";
import { unknown } from "../../support/stack-spec";
import { wrapped } from "../../support/wrapped";

const SECRET = "hunter2-7f3a";
const FAILING = 'require("@pulumi/pulumi").log.error("no such region");';
const sandbox = useSandbox();
const job = (restartPolicy: unknown) => ({
  resources: {
    migrate: object("batch/v1", "Job", { spec: jobSpec({ restartPolicy }) }),
    login: object("v1", "Secret", { stringData: { password: secret(SECRET) } }),
  },
});

/** The project, with a temporary folder of its own, and a list of what the command has left in it. */
function watched({ folder, env }) {
  const TMPDIR = folderWith({}).folder;
  return {
    folder,
    env: { ...env, TMPDIR },
    leftovers: () => readdirSync(TMPDIR).filter((name) => name.startsWith("pulumi-preflight")),
  };
}

test("a preview that fails only on findings gives 1, sees through secrets, and leaves none behind", async () => {
  const project = watched(await specProject(sandbox(), job(secret("Always"))));
  const { code, findings, errors, stdout, stderr } = await reportOf(["preview"], project);
  expect({ code, errors }).toEqual({ code: 1, errors: [] });
  expect(findings).toMatchObject([
    {
      rule: JOB_RULE,
      level: "mandatory",
      resource: expect.stringMatching(/^urn:pulumi:dev::.*:Job::migrate$/),
      path: "spec.template.spec.restartPolicy",
      file: "Pulumi.yaml",
    },
  ]);
  expect(stdout + stderr).not.toContain(SECRET);
  expect(project.leftovers()).toEqual([]);
});

test("passes on Pulumi's arguments, and takes policy config on either side of --", async () => {
  const project = await specProject(sandbox(), job("Always"));
  succeeded(await project.pulumi("stack", "init", "other"));
  const config = join(project.folder, "levels.json");
  writeFileSync(config, '{"all": "advisory"}');
  const above = { folder: dirname(project.folder), env: project.env };
  const pulumi = ["--", "-C", project.folder, "-s", "dev"];
  for (const args of [
    ["--policy-pack-config", config, ...pulumi],
    [...pulumi, "--policy-pack-config", "levels.json"],
  ]) {
    expect(await reportOf(["preview", ...args], above)).toMatchObject({
      code: 0,
      findings: [{ level: "advisory", resource: expect.stringContaining("urn:pulumi:dev::") }],
    });
  }
});

test("lists the findings of another pack", async () => {
  const project = await specProject(sandbox(), job("Never"));
  const pack = await sandbox().project({
    "PulumiPolicy.yaml": "runtime: nodejs\n",
    "package.json": '{"version": "1.0.0"}',
    "index.js": `new (require("@pulumi/policy").PolicyPack)("house", { policies: [
      { name: "no-stacks", description: "None.", enforcementLevel: "mandatory", validateStack: (_, report) => report("No.") },
    ] });`,
  });
  expect(await reportOf(["preview", "--", "--policy-pack", pack.folder], project)).toMatchObject({
    code: 1,
    findings: [{ rule: "house/no-stacks", type: "pulumi:pulumi:Stack" }],
  });
});

test("a program that fails gives 2, with Pulumi's error", async () => {
  const project = watched(await sandbox().project({ "index.js": FAILING }));
  expect(await reportOf(["preview"], project)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no such region"),
    errors: [{ message: expect.stringContaining("failed") }],
  });
  expect(project.leftovers()).toEqual([]);
});

test("a preview that cannot start gives 2, with the reason", async () => {
  const project = watched(await sandbox().project({ "index.js": "" }));
  expect(await preflight(["--", "--stack", "absent"], project)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no stack named 'absent'"),
  });
  expect(await preflight(["--", "--event-log=mine"], project)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--event-log"),
  });
  const bin = folderWith({}).folder;
  symlinkSync(process.execPath, join(bin, "node"));
  expect(await preflight([], { ...project, env: { ...project.env, PATH: bin } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no `pulumi` on PATH"),
  });
  expect(project.leftovers()).toEqual([]);
});

test("the event log has no name while the program runs, and Ctrl-C reaches Pulumi", async () => {
  const program = 'require("fs").writeFileSync("pid", `${process.pid}`); setTimeout(() => {}, 200_000);';
  const project = watched(await sandbox().project({ "index.js": program }));
  const { child, finished } = start([], project);
  while (child.exitCode === null && !existsSync(join(project.folder, "pid"))) await setTimeout(50);
  expect(project.leftovers()).toEqual([]);
  child.kill("SIGINT");
  expect(await finished).toMatchObject({ code: 130, stdout: "" });
  expect(project.leftovers()).toEqual([]);
});

test("a run that is killed before Pulumi writes an event leaves neither the log nor the last report", async () => {
  const killer = 'process.kill(process.ppid, "SIGKILL"); real(args); fs.writeFileSync("ended", "");';
  const project = watched(wrapped(await specProject(sandbox(), job("Never")), killer));
  const report = join(project.folder, "report.json");
  writeFileSync(report, '{"findings": [], "errors": []}');
  expect(await preflight(["-f", "json", "-o", report], project)).toMatchObject({ code: null });
  while (!existsSync(join(project.folder, "ended"))) await setTimeout(50);
  expect(project.leftovers()).toEqual([]);
  expect(JSON.parse(readFileSync(report, "utf8")).errors).toEqual([
    { message: expect.stringContaining("did not finish") },
  ]);
});

test("neither a name nor a warning of Pulumi's gives a CI runner a command", async () => {
  const project = await specProject(sandbox(), { resources: { "::error::name": faultyJob("web") } });
  const warning = JSON.stringify("a\n  ::error::warning\n##vso[task.complete]");
  appendFileSync(join(project.folder, "index.js"), `\nrequire("@pulumi/pulumi").log.warn(${warning});`);
  const { stdout, stderr } = await preflight([], project);
  expect(stdout).toContain(":error::name");
  expect(stderr).toContain(":error::warning");
  expect(stdout + stderr).not.toMatch(/^\s*::|##\w*\[/m);
});

test("says which resources --target and unknown inputs kept from the pack", async () => {
  const map = (name: string, value: unknown) => object("v1", "ConfigMap", { metadata: { name }, data: { value } });
  const deployed = { old: map("old", "a"), chosen: map("chosen", "a") };
  const project = await specProject(sandbox(), { resources: deployed });
  succeeded(await project.pulumi("up", "--yes", "--skip-preview"));
  declare(project, { resources: { ...deployed, chosen: map("chosen", unknown), next: faultyJob("next") } });
  const named = (...names: string[]) => names.map((name) => expect.stringMatching(`::${name}$`));
  expect(await reportOf(["preview", "--", "--target", "**::chosen"], project)).toMatchObject({
    code: 0,
    summary: {
      unchecked: [
        { kind: "untargeted", count: 2, names: named("next", "old") },
        { kind: "unknownInputs", count: 1, names: named("chosen") },
      ],
    },
  });
  const input = succeeded(await project.pulumi("preview", "--json")).stdout;
  expect((await preflight(["check", "-"], { input })).stdout).toContain(
    "Not checked: 1 unchanged resource that the preview shows only with --show-sames",
  );
});

describe("check", () => {
  test("reads a saved preview, in which a secret is present but opaque", async () => {
    const project = await specProject(sandbox(), job("Always"));
    const saved = async () => ({ input: succeeded(await project.pulumi("preview", "--json")).stdout });
    expect(await reportOf(["check", "-"], await saved())).toMatchObject({
      code: 1,
      found: [`mandatory ${JOB_RULE} migrate`],
    });
    declare(project, job(secret("Always")));
    expect(await reportOf(["check", "-"], await saved())).toMatchObject({ code: 0, found: [] });
  });

  test("reads an export, with or without its secrets", async () => {
    const project = await specProject(sandbox(), job("Always"));
    const exported = async (...flags: string[]) =>
      reportOf(["check", "-"], { input: (await project.pulumi("stack", "export", ...flags)).stdout });
    expect(await exported()).toMatchObject({ code: 0, summary: { resources: 0 } });
    succeeded(await project.pulumi("up", "--yes", "--skip-preview"));
    for (const report of [await exported(), await exported("--show-secrets")]) {
      expect(report).toMatchObject({ code: 1, found: [`mandatory ${JOB_RULE} migrate`], summary: { resources: 3 } });
    }
  });

  test("takes waivers from a saved preview, and a partial one proves no absence", async () => {
    const config = { "preflight:waivers": [{ rule: JOB_RULE, resource: "migrate", reason: "Known" }] };
    const project = await specProject(sandbox(), { ...job("Never"), config });
    succeeded(await project.pulumi("up", "--yes", "--skip-preview"));
    const rulesIn = async (...flags: string[]) => {
      const input = succeeded(await project.pulumi("preview", "--json", ...flags)).stdout;
      return (await reportOf(["check", "-"], { input })).findings.map(({ rule }) => rule);
    };
    expect(await rulesIn()).toEqual([]);
    expect(await rulesIn("--show-sames")).toEqual(["preflight-waiver-unused"]);
  });

  test("does not pass a saved preview that failed", async () => {
    const project = await sandbox().project({ "index.js": FAILING });
    const { stdout } = await project.pulumi("preview", "--json");
    expect(await preflight(["check", "-"], { input: stdout })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("a preview that failed"),
    });
  });
});
