import { mkdirSync, readFileSync, renameSync, writeFileSync, appendFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { aws, eksCluster, roleArn } from "../../support/aws";
import { JOB_RULE, preflight, reportOf } from "../../support/command";
import { task } from "../../support/ecs";
import { declare, specProject, useSandbox } from "../../support/engine";
import { faultyJob as job } from "../../support/jobs";
import { succeeded } from "../../support/offline/run";
import { CHECKOUT } from "../../support/offline/sandbox";

const sandbox = useSandbox();
const waiver = (resource: string, expires?: string) => ({ rule: JOB_RULE, resource, reason: "Known", expires });

test("waives today's findings and no others, and keeps the rest of the file", async () => {
  const project = await specProject(sandbox(), { resources: { cluster: eksCluster({ version: "1.32" }) } });
  succeeded(await project.pulumi("up", "--yes", "--skip-preview"));
  const resources = { cluster: eksCluster({ version: "1.34" }), "job*": job("first") };
  declare(project, { resources });
  const file = join(project.folder, "Pulumi.dev.yaml");
  const original =
    `\ufeff# Owned by the web team\n${readFileSync(file, "utf8")}  # Keep this\n  other:key: 'a' # and this\n`.replaceAll(
      "\n",
      "\r\n",
    );
  writeFileSync(file, original);

  expect(
    await preflight(["baseline", "--reason", "Adopting: day #1", "--expires", "2999-01-01"], project),
  ).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Wrote \d waivers to Pulumi.dev.yaml/) });
  const written = readFileSync(file, "utf8");
  expect(written.slice(0, original.length)).toBe(original);
  expect(written).not.toMatch(/[^\r]\n/);
  expect(await preflight(["baseline"], project)).toMatchObject({ code: 0, stdout: "No new waiver to write.\n" });
  expect(readFileSync(file, "utf8")).toBe(written);

  declare(project, { resources: { ...resources, jobless: job("second") } });
  writeFileSync(file, written);
  const { found, findings } = await reportOf(["preview"], project);
  expect(found.filter((finding) => finding.startsWith("mandatory"))).toEqual([`mandatory ${JOB_RULE} jobless`]);
  expect(found).toEqual(
    expect.arrayContaining([`waived ${JOB_RULE} job*`, "waived state-cluster-version-change-unsupported cluster"]),
  );
  expect(findings.at(-1)?.message).toMatch(/Waived until 2999-01-01: Adopting: day #1$/);
});

test("does not renew a waiver that has expired", async () => {
  const config = { "preflight:waivers": [waiver("old", "2020-01-01")] };
  const project = await specProject(sandbox(), { resources: { old: job("old"), next: job("next") }, config });
  expect(await preflight(["baseline"], project)).toMatchObject({
    code: 1,
    stdout: `Wrote 1 waiver to Pulumi.dev.yaml.\n${JOB_RULE} still blocks old: its waiver has expired.\n`,
  });
});

test("writes no waiver that policy config forbids", async () => {
  const project = await specProject(sandbox(), { resources: { old: job("old") } });
  writeFileSync(join(project.folder, "levels.json"), JSON.stringify({ [JOB_RULE]: { forbidStackWaivers: true } }));
  expect(await preflight(["baseline", "--policy-pack-config", "levels.json"], project)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^No new waiver.*\n.*forbids/),
  });
});

test("finds the file in stackConfigDir, and keeps the waivers that the project gave", async () => {
  const project = await specProject(sandbox(), { resources: { old: job("old"), next: job("next") } });
  const file = join(project.folder, "stacks", "Pulumi.dev.yaml");
  mkdirSync(join(project.folder, "stacks"));
  renameSync(join(project.folder, "Pulumi.dev.yaml"), file);
  const inherited = JSON.stringify({ "preflight:waivers": { value: [waiver("old")] } });
  appendFileSync(join(project.folder, "Pulumi.yaml"), `stackConfigDir: stacks\nconfig: ${inherited}\n`);
  succeeded(await preflight(["baseline"], project));
  expect(parse(readFileSync(file, "utf8")).config["preflight:waivers"]).toMatchObject([
    { resource: "old" },
    { resources: { "kubernetes:batch/v1:Job": ["next"] } },
  ]);
});

test("writes nothing when the preview fails", async () => {
  const project = await specProject(sandbox(), { resources: { old: job("old") } });
  appendFileSync(join(project.folder, "index.js"), '\nrequire("@pulumi/pulumi").log.error("broken");');
  expect(await preflight(["baseline"], project)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("No waiver was written"),
  });
  expect(readFileSync(join(project.folder, "Pulumi.dev.yaml"), "utf8")).not.toContain("waivers");
});

test("hides no block where there was a doubt, and no namesake, even when it was taken during a trial", async () => {
  const role = (policies: number) =>
    aws("iam/Role", {
      assumeRolePolicy: {
        Statement: [{ Effect: "Allow", Action: "sts:AssumeRole", Principal: { AWS: roleArn("admin") } }],
      },
      managedPolicyArns: Array.from({ length: policies }, (_, index) => `arn:aws:iam::111122223333:policy/p${index}`),
    });
  const part = (type: string) => ({
    [type]: { type: `acme:index:${type}`, component: true },
    [`in${type}`]: { ...job(type.toLowerCase()), name: "migrate", parent: type },
  });
  const project = await specProject(sandbox(), { resources: { role: role(21), ...part("Shop") } });
  writeFileSync(join(project.folder, "trial.json"), '{"all": "advisory"}');
  succeeded(await preflight(["baseline", "--policy-pack-config", "trial.json"], project));

  const file = join(project.folder, "Pulumi.dev.yaml");
  const written = readFileSync(file);
  declare(project, { resources: { role: role(40), ...part("Shop"), ...part("Blog") } });
  writeFileSync(file, written);
  const { findings } = await reportOf(["preview"], project);
  expect(findings).toMatchObject([
    { level: "mandatory", resource: expect.stringContaining("Blog$") },
    { level: "mandatory", name: "role", message: expect.stringContaining("covers only uncertain findings") },
    { waived: true, resource: expect.stringContaining("Shop$") },
  ]);
});

test("waives 1,000 findings in half of the room that Pulumi has", async () => {
  const names = Array.from({ length: 1000 }, (_, index) => `payments-production/nightly-reconciliation-${index}`);
  const resources = Object.fromEntries(names.map((name, index) => [name, job(`job-${index}`)]));
  const project = await specProject(sandbox(), { resources });
  expect(await preflight(["baseline"], project)).toMatchObject({
    code: 0,
    stdout: "Wrote 1000 waivers to Pulumi.dev.yaml.\n",
  });
  expect(await reportOf(["preview"], project)).toMatchObject({
    code: 0,
    summary: { mandatory: 0, advisory: 0, waived: 1000 },
  });
  expect((await project.pulumi("config", "get", "preflight:waivers")).stdout.length).toBeLessThan(64 * 1024);
});

test("waives by check: an expired one stays open, its neighbour is waived, and a later fault of the rule blocks", async () => {
  const rule = "aws-ecs-input-invalid";
  const expired = { rule, check: "ecs-fargate-needs-size", resource: "web", reason: "Known", expires: "2020-01-01" };
  const faults = { cpu: undefined, networkMode: "bridge" };
  const project = await specProject(sandbox(), {
    resources: { web: task(faults) },
    config: { "preflight:waivers": [expired] },
  });
  expect(await preflight(["baseline"], project)).toMatchObject({
    code: 1,
    stdout: `Wrote 1 waiver to Pulumi.dev.yaml.\n${rule} still blocks web: its waiver has expired.\n`,
  });

  const file = join(project.folder, "Pulumi.dev.yaml");
  const written = readFileSync(file);
  declare(project, { resources: { web: task({ ...faults, pidMode: "host" }) } });
  writeFileSync(file, written);
  const { findings } = await reportOf(["preview"], project);
  expect(findings).toMatchObject([
    { check: "ecs-fargate-needs-size", path: "cpu", level: "mandatory" },
    { check: "ecs-fargate-excludes-host-pid-mode", path: "pidMode", level: "mandatory" },
    { check: "ecs-fargate-network-mode-value", path: "networkMode", waived: true },
  ]);
  const { findings: ofPack } = await project.withEvents("preview", "--policy-pack", CHECKOUT);
  expect(ofPack.map(({ message }) => message.trim()).sort()).toEqual(findings.map(({ message }) => message).sort());
});
