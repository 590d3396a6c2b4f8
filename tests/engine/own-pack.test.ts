// The exported policies in a team's pack, which is served by the team's own copies of the SDKs.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dependencies } from "../../package.json";
import { CHECKOUT } from "../support/offline/sandbox";
import { aws } from "../support/aws";
import { specProject, summarise, useSandbox } from "../support/engine";
import { installedProject } from "../support/installed";
import { unknown } from "../support/stack-spec";
import { ADVISORY, BY_RESOURCE, BY_STACK, faultyStack } from "./faulty-stack";

const REMEDY = `Install @pulumi/policy@${dependencies["@pulumi/policy"]} in the pack.`;
const OLD_SDK = "pulumi-policy-1.15";

const sandbox = useSandbox();
let project;
beforeAll(async () => {
  project = await specProject(sandbox(), {
    resources: { ...faultyStack.resources, bucket: aws("s3/Bucket", { bucket: unknown }) },
    config: { "preflight:waivers": [{ rule: BY_RESOURCE, resource: "dated", reason: "Imported" }] },
  });
});

/** A pack inside the project that installed the package, which therefore keeps its pinned SDKs. */
function teamPack(sdk: string, installedAs = "@pulumi/policy") {
  const pack = mkdtempSync(join(installedProject(), "team-pack-"));
  const modules = join(pack, "node_modules");
  mkdirSync(join(modules, "@pulumi"), { recursive: true });
  cpSync(join(CHECKOUT, "node_modules", sdk), join(modules, installedAs), { recursive: true, dereference: true });
  symlinkSync(join(CHECKOUT, "node_modules/@pulumi/pulumi"), join(modules, "@pulumi/pulumi"));
  writeFileSync(join(pack, "PulumiPolicy.yaml"), "runtime: nodejs\n");
  writeFileSync(join(pack, "package.json"), '{"name":"team","version":"1.0.0"}');
  writeFileSync(
    join(pack, "index.js"),
    `const { policies } = require("pulumi-preflight");
     const own = { name: "team-engine", description: "", validateResource: ({ props }, report) => props.engine === "valkey" && report("no") };
     new (require("${installedAs}").PolicyPack)("team", { policies: [...policies, own] });`,
  );
  return pack;
}

/** Stands in for a later release of the SDK, with one change. */
function packOnChangedSdk(file: string, from: string, to: string) {
  const pack = teamPack("@pulumi/policy");
  const path = join(pack, "node_modules/@pulumi/policy", file);
  writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  return pack;
}

const preview = (pack: string) => project.withEvents("preview", "--policy-pack", pack);

test.each(["pulumi-policy-1.20", "@pulumi/policy"])("on %s, waivers apply beside a team's policy", async (sdk) => {
  const outcome = await preview(teamPack(sdk));
  expect(summarise(outcome)).toEqual([
    `advisory ${BY_RESOURCE} dated`,
    `advisory ${ADVISORY} cache`,
    "advisory team-engine cache",
    `mandatory ${BY_STACK} viewer`,
  ]);
  expect(outcome.stdout).toContain("Waived: Imported");
});

test.each([
  ["is 1.15.0", () => teamPack(OLD_SDK)],
  ["is 2.0.0", () => packOnChangedSdk("package.json", '"version": "', '"version": "v2.0.0", "was": "')],
])("a pack whose SDK %s does not start", async (fault, pack) => {
  const { stdout, stderr } = await preview(pack());
  expect(stdout).toContain(`which ${fault}. ${REMEDY}`);
  expect(stderr).toContain("failed to start");
});

test.each([
  ["is old, under another name", () => teamPack(OLD_SDK, "company-sdk")],
  ["ignores a finding's level", () => packOnChangedSdk("server.js", "policyInfo.enforcementLevel || ", "")],
  ["hides what is behind its proxy", () => packOnChangedSdk("proxy.js", '"__getSpecialProxyTarget"', "Symbol()")],
])("a pack whose SDK %s fails, and gives no verdict", async (_, pack) => {
  const { code, findings, stdout } = await preview(pack());
  expect(stdout).toContain(REMEDY);
  expect(findings).toEqual([]);
  expect(code).not.toBe(0);
});

test("outside a pack, the policies can be read beside an old SDK", () => {
  const cwd = teamPack(OLD_SDK);
  rmSync(join(cwd, "PulumiPolicy.yaml"));
  const script = 'require("pulumi-preflight").policies.map(({ name }) => name).join()';
  expect(execFileSync("node", ["-p", script], { cwd, encoding: "utf8" })).toContain(BY_STACK);
});
