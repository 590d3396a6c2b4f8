// The command passes only what the pack has checked, and blocks only what Pulumi would.
import { appendFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { eksCluster } from "../../support/aws";
import { Cloud, ORGANISATION } from "../../support/cloud";
import { JOB_RULE, preflight, reportOf } from "../../support/command";
import { declare, secret, specProject, useSandbox } from "../../support/engine";
import { installedPackage } from "../../support/installed";
import { faultyJob } from "../../support/jobs";
import { object } from "../../support/kubernetes";
import { succeeded } from "../../support/offline/run";
import { wrapped } from "../../support/wrapped";

const BLOCKED = { code: 1, found: [`mandatory ${JOB_RULE} migrate`] };
const EXEMPTED = { code: 0, found: [`exempted ${JOB_RULE} migrate`], findings: [{ level: "mandatory" }] };
const FAULTY = { resources: { migrate: faultyJob("migrate") } };
const sandbox = useSandbox();
let project;
beforeAll(async () => {
  project = await specProject(sandbox(), FAULTY);
  writeFileSync(join(project.folder, "trial.json"), '{"all": "advisory"}');
});

describe("Pulumi's arguments", () => {
  test("a flag that lacks its value takes none of the command's", async () => {
    for (const flag of ["--message", "-s", "--tracing"])
      expect(await reportOf(["preview", "--", flag], project)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("needs an argument"),
      });
  });

  test("a preview that ran without the pack is no pass", async () => {
    const without = wrapped(project, 'return real(args.filter((arg) => !arg.startsWith("--policy-pack")));');
    expect(await reportOf(["preview"], without)).toMatchObject({
      code: 2,
      errors: [{ message: expect.stringContaining("did not run the pack") }],
    });
  });

  test("nor is one whose events were lost", async () => {
    const lossy = wrapped(project, 'return real(args.filter((arg) => !arg.startsWith("--event-log")));');
    expect(await reportOf(["preview", "--policy-pack-config", "trial.json"], lossy)).toMatchObject({
      code: 2,
      errors: [{ message: expect.stringContaining("event log") }],
    });
  });

  test("-r=false names no stack", async () => {
    expect(await reportOf(["preview", "--", "-r=false"], project)).toMatchObject(BLOCKED);
  });

  test("variables give the folder, the stack, and this very pack with its config", async () => {
    succeeded(await project.pulumi("stack", "init", "other"));
    const env = {
      ...project.env,
      PULUMI_OPTION_CWD: basename(project.folder),
      PULUMI_OPTION_STACK: "dev",
      PULUMI_OPTION_POLICY_PACK: installedPackage(),
      PULUMI_OPTION_POLICY_PACK_CONFIG: "trial.json",
    };
    const report = await reportOf(["preview"], { folder: dirname(project.folder), env });
    succeeded(await project.pulumi("stack", "select", "dev"));
    expect(report).toMatchObject({
      code: 0,
      findings: [{ level: "advisory", resource: expect.stringContaining("urn:pulumi:dev::") }],
    });
  });

  test("policy config that PowerShell saved applies", async () => {
    writeFileSync(join(project.folder, "wide.json"), '\ufeff{"all": "advisory"}\r\n', "utf16le");
    expect(await reportOf(["preview", "--policy-pack-config", "wide.json"], project)).toMatchObject({
      code: 0,
      found: [`advisory ${JOB_RULE} migrate`],
    });
  });
});

test("a secret of stack config is masked where it turns up in a finding, which still blocks", async () => {
  const live = await specProject(sandbox(), {
    resources: { web: object("v1", "ConfigMap", { data: { alice: 1, robert: 2 } }) },
  });
  for (const name of ["alice", "robert"])
    succeeded(await live.pulumi("config", "set", "--secret", `app:${name}`, name));
  const report = await reportOf(["preview"], live);
  expect(report).toMatchObject({ code: 1, findings: [{ path: "data.[secret]" }] });
  expect(report.stdout).not.toMatch(/alice|robert/);
});

test("a preview that fails still reports what the relay saw, inside a secret too", async () => {
  const { inputs, ...rest } = faultyJob("hidden");
  const live = await specProject(sandbox(), {
    resources: { hidden: { ...rest, inputs: { ...inputs, spec: secret(inputs.spec) } } },
  });
  appendFileSync(join(live.folder, "index.js"), '\nprocess.once("beforeExit", () => { throw new Error("broken"); });');
  expect(await reportOf(["preview"], live)).toMatchObject({ code: 2, found: [`mandatory ${JOB_RULE} hidden`] });
});

describe("beside a copy that the organisation requires", () => {
  let cloud: Cloud;
  let managed;
  const STACK = ["--", "--stack", `${ORGANISATION}/dev`];
  beforeAll(async () => {
    cloud = await new Cloud().start();
    cloud.require(sandbox().env.PULUMI_HOME);
    managed = { folder: project.folder, env: { ...project.env, ...cloud.env } };
  });
  beforeEach(() => (cloud.policyConfig = {}));
  afterAll(() => cloud.stop());

  test("the graver level counts, whichever copy has it", async () => {
    expect(await reportOf(["preview", "--policy-pack-config", "trial.json", ...STACK], managed)).toMatchObject(BLOCKED);
    cloud.policyConfig = { all: { enforcementLevel: "advisory" } };
    expect(await reportOf(["preview", ...STACK], managed)).toMatchObject(BLOCKED);
  });

  test("an exception in Pulumi Cloud is not undone by the command's own verdict", async () => {
    expect(await reportOf(["preview", ...STACK], managed)).toMatchObject(BLOCKED);
    const exempting = wrapped(managed, "real(args); return 0;");
    expect(await reportOf(["preview", ...STACK], exempting)).toMatchObject(EXEMPTED);
  });

  test.each(["mandatory", "advisory"])(
    "baseline writes no waiver that the organisation forbids, at the level %s",
    async (enforcementLevel) => {
      cloud.policyConfig = { all: { enforcementLevel, forbidStackWaivers: true } };
      expect(await preflight(["baseline", ...STACK], managed)).toMatchObject({
        code: 1,
        stdout: expect.stringMatching(/^No new waiver.*\n.*forbids/),
      });
    },
  );
});

test("a file's exceptions apply on any CLI, and cover the state rules too", async () => {
  const live = await specProject(sandbox(), { resources: { cluster: eksCluster({ version: "1.32" }) } });
  succeeded(await live.pulumi("up", "--yes", "--skip-preview"));
  declare(live, { resources: { ...FAULTY.resources, cluster: eksCluster({ version: "1.34" }) } });
  const stateRule = "state-cluster-version-change-unsupported";
  const urn = (end: string) => `urn:pulumi:dev::${basename(live.folder)}::${end}`;
  const match = [
    { policies: [JOB_RULE], targets: [urn("kubernetes:batch/v1:Job::migrate")] },
    { policies: [stateRule], targets: [urn("aws:eks/cluster:Cluster::cluster")] },
  ];
  const file = join(live.folder, "exceptions.json");
  writeFileSync(file, JSON.stringify({ version: 2, exceptions: { "OPS-7": { reason: "Agreed", match } } }));
  const { code, found, findings } = await reportOf(["preview", "--policy-pack-config", file], live);
  expect(found).toEqual(expect.arrayContaining([`exempted ${JOB_RULE} migrate`, `exempted ${stateRule} cluster`]));
  expect(findings.at(-1)?.message).toMatch(/\nExempted by a policy exception: Agreed \(OPS-7\)$/);
  expect(code).toBe(0);
});
