import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { notices } from "../../core/session/notices";
import { rules } from "../../policies";
import { specProject, summarise, useSandbox } from "../support/engine";
import { copyOfCheckout, install, installedPackage, installedProject } from "../support/installed";
import { scratchFolder } from "../support/scratch";
import { DEFAULT_FINDINGS, faultyStack } from "./faulty-stack";

const sandbox = useSandbox();

async function previewWith(pack: string) {
  const project = await specProject(sandbox(), faultyStack);
  return summarise(await project.withEvents("preview", "--policy-pack", pack));
}

test("the tarball, installed outside the checkout, works as a pack", async () => {
  expect(await previewWith(installedPackage())).toEqual(DEFAULT_FINDINGS);
});

test("an install from a git URL builds itself and works as a pack", async () => {
  const repository = copyOfCheckout(scratchFolder());
  const git = (...args: string[]) => execFileSync("git", args, { cwd: repository });
  git("init", "--quiet");
  git("add", "--all");
  git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "--message=test");

  const consumer = install(scratchFolder(), `git+file://${repository}`);
  expect(await previewWith(join(consumer, "node_modules", "pulumi-preflight"))).toEqual(DEFAULT_FINDINGS);
}, 900_000);

test("the exported policies are typed, and carry what Pulumi Cloud shows", () => {
  expect(readFileSync(join(installedPackage(), "dist/api.d.ts"), "utf8")).toContain("const policies: Policies");
  const script = 'JSON.stringify(require("pulumi-preflight").policies)';
  const policies = JSON.parse(execFileSync("node", ["-p", script], { cwd: installedProject(), encoding: "utf8" }));
  expect(policies).toHaveLength(rules.length + notices.length);
  for (const policy of policies) {
    expect(policy).toMatchObject({
      description: expect.stringMatching(/\.$/),
      severity: expect.stringMatching(/^(low|medium|high)$/),
      tags: expect.arrayContaining([policy.name.split("-")[0]]),
      remediationSteps: expect.stringMatching(/\.$/),
      url: expect.stringMatching(/^https:/),
      configSchema: { properties: {} },
    });
  }
});
