import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { declare, specProject, summarise, useSandbox } from "../support/engine";
import { object } from "../support/kubernetes";
import { CHECKOUT } from "../support/offline/sandbox";
import { unknown } from "../support/stack-spec";
import { ADVISORY, BY_RESOURCE, BY_STACK, DEFAULT_FINDINGS, faultyStack } from "./faulty-stack";

const sandbox = useSandbox();
let project;
beforeAll(async () => (project = await specProject(sandbox(), faultyStack)));
beforeEach(() => declare(project, faultyStack));

function preview(policyConfig: object | string = {}) {
  const file = typeof policyConfig === "string" ? join(CHECKOUT, policyConfig) : join(project.folder, "policy.json");
  if (typeof policyConfig !== "string") writeFileSync(file, JSON.stringify(policyConfig));
  return project.withEvents("preview", "--policy-pack", CHECKOUT, "--policy-pack-config", file);
}

/** Adds stack config as a person would type it, unquoted values included. */
function typeConfig(yaml: string) {
  appendFileSync(join(project.folder, "Pulumi.dev.yaml"), yaml);
}

test("the trial config blocks nothing", async () => {
  const outcome = await preview("config/trial.json");
  expect(summarise(outcome)).toEqual(DEFAULT_FINDINGS.map((line) => line.replace("mandatory", "advisory")).sort());
  expect(outcome.code).toBe(0);
});

test("the enforcement config gives each rule its own level", async () => {
  expect(summarise(await preview("config/enforce.json"))).toEqual(DEFAULT_FINDINGS);
});

test("one stack rule works with all else disabled, and an advisory rule can be raised", async () => {
  const outcome = await preview({ all: "disabled", [BY_STACK]: "advisory", [ADVISORY]: "mandatory" });
  expect(summarise(outcome)).toEqual([`advisory ${BY_STACK} viewer`, `mandatory ${ADVISORY} cache`]);
});

test("stack waivers lower findings, expire, and are reported when idle or misnamed", async () => {
  typeConfig(`  preflight:waivers:
    - { rule: ${BY_RESOURCE}, resource: "dat*", reason: "<{%fg 1%}>Imported", expires: 2999-01-05 }
    - { rule: ${BY_STACK}, resource: viewer, reason: Being merged, expires: "2020-01-05" }
    - { rule: ${ADVISORY}, resource: gone, reason: Old }
    - { rule: no-such-rule, resource: "*", reason: Typo }
`);
  const outcome = await preview();
  expect(summarise(outcome)).toEqual([
    `advisory ${BY_RESOURCE} dated`,
    "advisory preflight-setting-invalid stack",
    "advisory preflight-waiver-unused stack",
    `advisory ${ADVISORY} cache`,
    `mandatory ${BY_STACK} viewer`,
  ]);
  expect(outcome.stdout).toContain("Waived until 2999-01-05: <{\\u0025fg 1%}>Imported");
  expect(outcome.stdout).toContain("expired after 2020-01-05");
});

test("an organisation can forbid stack waivers, and its own bad waiver gets a message", async () => {
  typeConfig(`  preflight:waivers: [{ rule: ${BY_STACK}, resource: "*", reason: Ours }]\n`);
  const outcome = await preview({ [BY_STACK]: { forbidStackWaivers: true, waivers: [{ resource: "viewer" }] } });
  expect(summarise(outcome)).toEqual(["advisory preflight-setting-invalid stack", ...DEFAULT_FINDINGS]);
  expect(outcome.stdout).toContain("forbids stack waivers");
  expect(outcome.stdout).toContain(`${BY_STACK}.waivers[0] has no reason`);
});

test("under `all`, stack waivers can be forbidden for every rule, and any other key gets a message", async () => {
  const waivers = [BY_STACK, BY_RESOURCE].map((rule) => ({ rule, resource: "*", reason: "Ours" }));
  typeConfig(`  preflight:waivers: ${JSON.stringify(waivers)}\n`);
  const outcome = await preview({
    all: { enforcementLevel: "mandatory", forbidStackWaivers: true, waivers: [] },
    [BY_RESOURCE]: { forbidStackWaivers: false },
    [ADVISORY]: "disabled",
  });
  expect(summarise(outcome)).toEqual([
    `advisory ${BY_RESOURCE} dated`,
    `mandatory ${BY_STACK} viewer`,
    "mandatory preflight-setting-invalid stack",
  ]);
  expect(outcome.stdout).toContain('The policy config of all has the key "waivers"');
});

test("a rule's options arrive from policy config", async () => {
  declare(project, { resources: { pool: { type: "random:index/pool:Pool", inputs: { ports: [unknown] } } } });
  const additionalInputs = [{ type: "random:index/pool:Pool", path: "ports" }, { type: "no path" }];
  expect(summarise(await preview({ "pulumi-integer-set-unknown": { additionalInputs } }))).toEqual([
    "advisory preflight-setting-invalid stack",
    "mandatory pulumi-integer-set-unknown pool",
  ]);
});

test("an unquoted 1.30 means 1.30", async () => {
  const spec = { minAvailable: 1, selector: { matchLabels: { app: "web" } } };
  declare(project, { resources: { budget: object("policy/v1beta1", "PodDisruptionBudget", { spec }) } });
  typeConfig("  preflight:kubernetesVersion: 1.30\n");
  const outcome = await preview();
  expect(summarise(outcome)).toEqual(["mandatory kubernetes-api-version-removed budget"]);
  expect(outcome.stdout).toContain("says 1.30");
});

test("a setting of the wrong type gets a notice, and the rules still run", async () => {
  const outcome = await preview({ [BY_RESOURCE]: { enforcementLevel: "mandatory", forbidStackWaivers: "yes" } });
  expect(summarise(outcome)).toEqual([...DEFAULT_FINDINGS, "advisory preflight-setting-invalid stack"].sort());
});
