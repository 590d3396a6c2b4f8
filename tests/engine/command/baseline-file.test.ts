// Either Pulumi reads the new waivers and every other value as before, or the file stays as it was.
import * as fs from "node:fs";
import { join } from "node:path";
import { JOB_RULE, preflight } from "../../support/command";
import { specProject, summarise, useSandbox } from "../../support/engine";
import { faultyJob } from "../../support/jobs";
import type { Project } from "../../support/offline/project";
import { succeeded } from "../../support/offline/run";
import { CHECKOUT } from "../../support/offline/sandbox";
import { wrapped } from "../../support/wrapped";

const sandbox = useSandbox();

/** A stack with one finding, whose config file has the salt and then this text. */
async function stackWith(text: string, name = "old") {
  const project = await specProject(sandbox(), { resources: { [name]: faultyJob("old") } });
  const file = join(project.folder, "Pulumi.dev.yaml");
  fs.writeFileSync(file, `${/^encryptionsalt.*\n/m.exec(fs.readFileSync(file, "utf8"))[0]}${text}`);
  return { project, file };
}

async function configOf(project: Project, ...flags: string[]) {
  return JSON.parse(succeeded(await project.pulumi("config", "--json", "--show-secrets", ...flags)).stdout);
}

async function expectWaived(project: Project, ...flags: string[]) {
  const outcome = await project.withEvents("preview", "--policy-pack", CHECKOUT, ...flags);
  expect(summarise(outcome)).toEqual([expect.stringMatching(/^advisory kubernetes-job/)]);
}

async function expectRefused(where, file: string, cause: string, ...args: string[]) {
  const before = [fs.readFileSync(file, "utf8"), fs.readdirSync(where.folder)];
  expect(await preflight(["baseline", ...args], where)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(`${cause}.* No waiver was written`),
  });
  expect([fs.readFileSync(file, "utf8"), fs.readdirSync(where.folder)]).toEqual(before);
}

test.each([
  ["config that is an alias", "shared: &shared\n  app:size: 1.10\nconfig: *shared\n", "old"],
  ["an anchor on the first key, and U+2028 in a name", "config:\n  &first app:size: large\n", " a\u2028b*"],
])("with %s, every value stays and the waiver applies", async (_, text, name) => {
  const { project } = await stackWith(text, name);
  const before = await configOf(project);
  succeeded(await preflight(["baseline"], project));
  expect(await configOf(project)).toEqual({ ...before, "preflight:waivers": expect.anything() });
  await expectWaived(project);
});

test("follows `config: DIR` and a link, and keeps the mode and the secrets", async () => {
  const { project, file } = await stackWith(
    "config:\n  preflight:waivers: [{ rule: state-cluster-replaced, resource: a }]\n",
  );
  succeeded(await project.pulumi("config", "set", "--secret", "--path", "preflight:waivers[0].reason", "hunter2"));
  const [link, real] = [join(project.folder, "stacks", "Pulumi.dev.yaml"), join(project.folder, "real.yaml")];
  fs.mkdirSync(join(project.folder, "stacks"));
  fs.renameSync(file, real);
  fs.symlinkSync("../real.yaml", link);
  fs.chmodSync(real, 0o660);
  fs.appendFileSync(join(project.folder, "Pulumi.yaml"), "config: stacks\n");
  succeeded(await preflight(["baseline"], project));
  expect([fs.readlinkSync(link), fs.statSync(real).mode & 0o777]).toEqual(["../real.yaml", 0o660]);
  expect((await configOf(project))["preflight:waivers"].objectValue[0].reason).toBe("hunter2");
  await expectWaived(project);
});

test("writes to the file that PULUMI_OPTION_CONFIG_FILE names, but only for a Pulumi that reads it", async () => {
  const { project, file } = await stackWith("");
  const other = join(project.folder, "other.yaml");
  fs.copyFileSync(file, other);
  const where = { ...project, env: { ...project.env, PULUMI_OPTION_CONFIG_FILE: "other.yaml" } };
  const take = "const { PULUMI_OPTION_CONFIG_FILE: file, ...env } = process.env;";
  await expectRefused(wrapped(where, `${take} return real(args, env);`), other, "is not where Pulumi reads");

  const reading = `${take} return real(file && args[0] !== "stack" ? [args[0], "--config-file=" + file, ...args.slice(1)] : args, env);`;
  succeeded(await preflight(["baseline"], wrapped(where, reading)));
  expect(fs.readFileSync(file, "utf8")).not.toContain("waivers");
  await expectWaived(project, "--config-file=other.yaml");
});

test("refuses an edit that would change another value", async () => {
  const { project, file } = await stackWith("config:\n  preflight:waivers: &none []\n  app:hosts: *none\n");
  await expectRefused(project, file, 'without a change to "app:hosts"');
});

test("refuses waivers that another release of the pack does not take", async () => {
  const { project, file } = await stackWith("");
  const older = await sandbox().project({
    "PulumiPolicy.yaml": "runtime: nodejs\n",
    "package.json": '{"version": "0.0.1"}',
    "index.js": `new (require("@pulumi/policy").PolicyPack)("preflight", { policies: [
      { name: "${JOB_RULE}", description: "", validateResource: ({ name }, report) => name === "old" && report("No.") },
      { name: "preflight-setting-invalid", description: "", validateStack: (_, report) =>
        require("@pulumi/pulumi").runtime.allConfig()["preflight:waivers"] && report("Unknown key.") },
    ] });`,
  });
  await expectRefused(project, file, "cannot read the new waivers", "--", "--policy-pack", older.folder);
});

test("refuses what would leave Pulumi too little room, and names the way out", async () => {
  const { project, file } = await stackWith(`config:\n  app:large: ${"x".repeat(120 * 1024 - 200)}\n`);
  await expectRefused(project, file, "over the limit of 120.*policy config");
});

test("leaves the file whole when the disk takes no more", async () => {
  const { project, file } = await stackWith(`config:\n  app:text: ${"x".repeat(2000)}\n`);
  // Only the command is short of room.
  const unlimited = `return require("node:child_process").spawnSync("/bin/sh",
    ["-c", 'ulimit -S -f unlimited; exec "$0" "$@"', "${join(sandbox().folder, "bin", "pulumi")}", ...args], { stdio: "inherit" }).status;`;
  await expectRefused({ ...wrapped(project, unlimited), fileBlocks: 2 }, file, "file too large");
});
