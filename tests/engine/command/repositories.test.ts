// What only a real process shows of a GitOps repository. tests/unit/cli has the rest.
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { folderWith, JOB_RULE, jobYaml, preflight, reportOf } from "../../support/command";
import { installedProject } from "../../support/installed";
import { toolFolder, toolPath } from "../../support/kustomize";

const NOBODY = 65534;
const secret = (value: string) =>
  `apiVersion: v1\nkind: Secret\nmetadata: { name: db }\ndata:\n  password: ${value}\nsops: { version: 3.9.0 }\n`;

test("a finding names its kustomization, file and line", async () => {
  const files = folderWith({
    "base/kustomization.yaml": "resources: [job.yaml]",
    "base/job.yaml": jobYaml(),
    "prod/kustomization.yaml": "namePrefix: prod-\nresources: [../base]",
  });
  const env = { ...process.env, PATH: [toolFolder("kustomize"), process.env.PATH].join(delimiter) };
  const { code, stdout } = await preflight(["check", "prod"], { ...files, env });
  expect(code).toBe(1);
  expect(stdout).toContain(`Job/prod-migrate  from prod/kustomization.yaml\n  mandatory  ${JOB_RULE}  base/job.yaml:8`);
});

test("a tree that is piped in keeps its variables and what SOPS encrypted opaque", async () => {
  const { folder } = folderWith({
    "kustomization.yaml": "resources: [job.yaml, secret.yaml]",
    "job.yaml": jobYaml("${NAME}", "${POLICY}"),
    "secret.yaml": secret("ENC[AES256_GCM,data:YQ==,iv:Yg==,tag:Yw==,type:str]"),
  });
  const input = execFileSync(toolPath("kustomize"), ["build", folder], { encoding: "utf8" });
  expect(await reportOf(["check", "-"], { input })).toMatchObject({ code: 0, found: [], summary: { resources: 2 } });
  expect(await reportOf(["check", "-"], { input: secret("not base64") })).toMatchObject({ code: 1 });
});

test("a kustomization that is piped in does not pass", async () => {
  const input = "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources: [job.yaml]\n";
  expect(await preflight(["check", "-"], { input })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("folder"),
  });
});

test("an unreadable folder is an error, and the rest is checked", () => {
  // Root reads everything, and another user cannot enter the run's own folder.
  const folder = mkdtempSync(join(tmpdir(), "preflight-locked-"));
  const locked = join(folder, "app", "locked");
  try {
    cpSync(folderWith({ "locked/a.yaml": "", "z/job.yaml": jobYaml() }).folder, join(folder, "app"), {
      recursive: true,
    });
    execFileSync("cp", ["-Rl", join(installedProject(), "node_modules"), folder]);
    for (const open of [folder, join(folder, "app")]) chmodSync(open, 0o755);
    chmodSync(locked, 0);
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ["node_modules/pulumi-preflight/dist/cli.js", "check", "app"],
      { cwd: folder, encoding: "utf8", uid: process.getuid?.() === 0 ? NOBODY : undefined },
    );
    expect(stderr).toContain("app/locked: permission denied");
    expect(stdout).toContain("app/z/job.yaml:8");
    expect(status).toBe(2);
  } finally {
    chmodSync(locked, 0o755);
    rmSync(folder, { recursive: true });
  }
});
