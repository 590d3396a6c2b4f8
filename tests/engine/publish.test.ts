import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { notices } from "../../core/session/notices";
import { rules } from "../../policies";
import { Cloud, ORGANISATION } from "../support/cloud";
import { specProject, summarise, useSandbox } from "../support/engine";
import { copyOfCheckout } from "../support/installed";
import { LAST_PACK_PID } from "../support/offline/executables";
import { Project } from "../support/offline/project";
import { run } from "../support/offline/run";
import { CHECKOUT } from "../support/offline/sandbox";
import { scratchFolder } from "../support/scratch";
import { ADVISORY, BY_RESOURCE, BY_STACK, faultyStack } from "./faulty-stack";

const sandbox = useSandbox();
let cloud: Cloud;
let checkout: string;
beforeAll(() => {
  checkout = copyOfCheckout(scratchFolder());
  symlinkSync(join(CHECKOUT, "node_modules"), join(checkout, "node_modules"));
  cpSync(join(CHECKOUT, "dist"), join(checkout, "dist"), { recursive: true });
});
beforeEach(async () => (cloud = await new Cloud().start()));
afterEach(() => cloud.stop());

/** CLI 3.125.0 leaves the pack running after a publish, where it holds the command's output open. */
async function publish(program: string, ...args: string[]) {
  const log = join(sandbox().folder, "publish.log");
  const { code } = await run("sh", ["-c", '"$@" > "$0" 2>&1', log, program, ...args, ORGANISATION], checkout, env());
  const pidFile = join(sandbox().folder, "bin", LAST_PACK_PID);
  if (existsSync(pidFile)) spawnSync("kill", [readFileSync(pidFile, "utf8").trim()]);
  return { code, output: readFileSync(log, "utf8") };
}

const env = () => ({ ...sandbox().env, ...cloud.env, npm_config_prefer_offline: "true", npm_config_audit: "false" });
const fromTarball = (...args: string[]) => execFileSync("tar", args, { input: cloud.tarball, encoding: "utf8" });

test("a published pack is lean, and a preview that requires it enforces the organisation's config", async () => {
  expect(await publish("npm", "run", "publish:policy", "--")).toMatchObject({ code: 0 });

  expect(cloud.published.name).toBe("preflight");
  expect(cloud.published.policies.map(({ name }) => name).sort()).toEqual(
    [...rules, ...notices].map(({ name }) => name).sort(),
  );
  expect(cloud.published.policies.find(({ name }) => name === BY_STACK)).toMatchObject({
    enforcementLevel: "mandatory",
    configSchema: { properties: { waivers: { type: "array" }, forbidStackWaivers: { type: "boolean" } } },
  });
  const files = fromTarball("-tzf", "-").split("\n");
  expect(files).toEqual(expect.arrayContaining(["package/PulumiPolicy.yaml", "package/dist/index.js"]));
  expect(files.filter((file) => /(?<!\.d)\.ts$|tsconfig|node_modules/.test(file))).toEqual([]);
  const manifest = JSON.parse(fromTarball("-xzOf", "-", "package/package.json"));
  expect([manifest.scripts, manifest.devDependencies]).toEqual([undefined, undefined]);

  cloud.policyConfig = {
    [ADVISORY]: { enforcementLevel: "disabled" },
    [BY_RESOURCE]: { enforcementLevel: "mandatory", waivers: [{ resource: "dated", reason: "Agreed with security" }] },
  };
  const local = await specProject(sandbox(), faultyStack);
  const managed = new Project(local.folder, env());
  const outcome = await managed.withEvents("preview", "--stack", `${ORGANISATION}/dev`);
  expect(summarise(outcome)).toEqual([`advisory ${BY_RESOURCE} dated`, `mandatory ${BY_STACK} viewer`]);
  expect(outcome.stdout).toContain("Waived: Agreed with security");

  const policies = join(sandbox().env.PULUMI_HOME, "policies", ORGANISATION);
  const installed = join(policies, readdirSync(policies)[0], "node_modules");
  expect(readdirSync(join(installed, "@pulumi")).sort()).toEqual(["policy", "pulumi"]);
  expect(existsSync(join(installed, "jest"))).toBe(false);

  // `destroy` takes no --policy-pack, so only a required pack can be tried with it.
  await local.pulumi("up", "--yes", "--skip-preview");
  cloud.state = JSON.parse((await local.pulumi("stack", "export")).stdout);
  const destroyed = await managed.withEvents("destroy", "--yes", "--skip-preview", "--stack", `${ORGANISATION}/dev`);
  expect(summarise(destroyed)).toEqual([]);
  expect(destroyed.stdout).toContain("5 deleted");
});

test("a plain `pulumi policy publish` in the checkout uploads nothing, and names the command to use", async () => {
  const { code, output } = await publish("pulumi", "policy", "publish");
  expect(code).not.toBe(0);
  expect(output).toContain("npm run publish:policy");
  expect([cloud.published, cloud.tarball]).toEqual([undefined, undefined]);
});
