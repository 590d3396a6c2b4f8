// Each rule that reads state, on what the real CLI writes after a real `up`.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { eksCluster, eksNodeGroup, roleArn } from "../../support/aws";
import { reportOf } from "../../support/command";
import { declare, specProject, useSandbox } from "../../support/engine";
import { jobSpec, object } from "../../support/kubernetes";
import type { Project } from "../../support/offline/project";
import { succeeded } from "../../support/offline/run";
import { CHECKOUT } from "../../support/offline/sandbox";
import type { StackSpec } from "../../support/stack-spec";

const sandbox = useSandbox();
const up = async (project: Project) => succeeded(await project.pulumi("up", "--yes", "--skip-preview"));
const ofState = ({ found }: { found: string[] }) => found.filter((finding) => finding.includes(" state-")).sort();

async function saved(project: Project, ...args: string[]) {
  return reportOf(["check", "-"], { input: succeeded(await project.pulumi(...args)).stdout });
}

describe("a deploy with many faults", () => {
  const mode = (authenticationMode: string) => ({ accessConfig: { authenticationMode } });
  const nodes = (nodeGroupName: string, type: string) => eksNodeGroup({ nodeGroupName, instanceTypes: [type] });
  const disks = (fields = {}) =>
    object("storage.k8s.io/v1", "StorageClass", { provisioner: "ebs.csi.aws.com", ...fields });
  const before: StackSpec = {
    resources: {
      jump: eksCluster({ version: "1.32" }),
      back: eksCluster({ name: "back", version: "1.34" }),
      mode: eksCluster({ name: "mode", ...mode("API") }),
      fresh: eksCluster({ name: "fresh" }),
      named: nodes("named", "m6i.large"),
      careful: { ...nodes("careful", "m6i.large"), deleteBeforeReplace: true },
      disks: disks(),
    },
  };
  const resources = {
    jump: eksCluster({ version: "1.34" }),
    back: eksCluster({ name: "back", version: "1.33" }),
    mode: eksCluster({ name: "mode", ...mode("API_AND_CONFIG_MAP") }),
    fresh: eksCluster({ name: "fresh-2", roleArn: roleArn("next") }),
    named: nodes("named", "m7i.large"),
    careful: { ...nodes("careful", "m7i.large"), deleteBeforeReplace: true },
    disks: disks({ reclaimPolicy: "Retain" }),
  };
  const expected = [
    "advisory state-cluster-replaced fresh",
    "advisory state-cluster-version-change-unsupported back",
    "mandatory state-authentication-mode-change-unsupported mode",
    "mandatory state-cluster-version-change-unsupported jump",
    "mandatory state-immutable-field-mismatch disks",
    "mandatory state-replacement-name-duplicate named",
  ];
  let project: Project;
  beforeAll(async () => {
    project = await specProject(sandbox(), before);
    await up(project);
  });
  beforeEach(() => declare(project, { resources }));

  test("is blocked by preview", async () => {
    const report = await reportOf(["preview"], project);
    expect(ofState(report)).toEqual(expected);
    expect(report.code).toBe(1);
  });

  test("is blocked as much under the enforcement config", async () => {
    const config = join(CHECKOUT, "config", "enforce.json");
    expect(ofState(await reportOf(["preview", "--policy-pack-config", config], project))).toEqual(expected);
  });

  test("takes a state rule's settings, and those of all rules, without a level", async () => {
    const rule = "state-immutable-field-mismatch";
    declare(project, { resources, config: { "preflight:waivers": [{ rule, resource: "*", reason: "Ours" }] } });
    const settings = {
      all: { forbidStackWaivers: true },
      "state-replacement-name-duplicate": { waivers: [{ resource: "named", reason: "Agreed" }] },
    };
    writeFileSync(join(project.folder, "settings.json"), JSON.stringify(settings));
    expect(await reportOf(["preview", "--policy-pack-config", "settings.json"], project)).toMatchObject({
      code: 1,
      found: expect.arrayContaining([`mandatory ${rule} disks`, "waived state-replacement-name-duplicate named"]),
    });
  });

  test.each([[[]], [["--show-sames", "--show-replacement-steps"]], [["--refresh"]]])(
    "is blocked by check, on a preview with %j",
    async (flags) => {
      expect(ofState(await saved(project, "preview", "--json", ...flags))).toEqual(expected);
    },
  );

  test("leaves its export alone", async () => {
    expect(ofState(await saved(project, "stack", "export"))).toEqual([]);
  });

  test("takes waivers and levels, and reports a waiver that is of no use", async () => {
    const waiver = (resource: string) => ({
      rule: "state-cluster-version-change-unsupported",
      resource,
      reason: "Planned",
    });
    declare(project, { resources, config: { "preflight:waivers": [waiver("jump"), waiver("absent")] } });
    const levels = {
      all: "disabled",
      "state-cluster-version-change-unsupported": "mandatory",
      "preflight-waiver-unused": "advisory",
      "preflight-setting-invalid": "advisory",
    };
    writeFileSync(join(project.folder, "levels.json"), JSON.stringify(levels));
    const { code, found } = await reportOf(["preview", "--policy-pack-config", "levels.json"], project);
    expect(found.sort()).toEqual([
      expect.stringMatching(/^advisory preflight-waiver-unused /),
      "advisory state-cluster-version-change-unsupported back",
      "waived state-cluster-version-change-unsupported jump",
    ]);
    expect(code).toBe(0);
  });
});

test("a node group ahead of a cluster whose version only the state holds", async () => {
  const project = await specProject(sandbox(), { resources: { cluster: eksCluster({ version: "1.33" }) } });
  await up(project);
  declare(project, { resources: { cluster: eksCluster(), nodes: eksNodeGroup({ version: "1.34" }) } });
  expect(ofState(await reportOf(["preview"], project))).toEqual(["mandatory state-node-group-version-mismatch nodes"]);
});

test("a delete that is the shadow of an unknown, even in a preview that the pack blocks", async () => {
  const program = (cidrBlock: string, rest: string) => `
    const { CustomResource } = require("@pulumi/pulumi");
    const vpc = new CustomResource("aws:ec2/vpc:Vpc", "vpc", { cidrBlock: "${cidrBlock}" });
    vpc.id.apply((vpcId) => void new CustomResource("aws:ec2/internetGateway:InternetGateway", "inside", { vpcId }));
    ${rest}`;
  const job = object("batch/v1", "Job", { spec: jobSpec({ restartPolicy: "Always" }) });
  const project = await sandbox().project({
    "index.js": program("10.0.0.0/16", 'new CustomResource("aws:ec2/eip:Eip", "removed", { domain: "vpc" });'),
  });
  await up(project);
  writeFileSync(
    join(project.folder, "index.js"),
    program("10.1.0.0/16", `new CustomResource("${job.type}", "job", ${JSON.stringify(job.inputs)});`),
  );
  const expected = ["advisory state-apply-input-unknown inside"];
  expect(ofState(await saved(project, "preview", "--json"))).toEqual(expected);
  const report = await reportOf(["preview"], project);
  expect(ofState(report)).toEqual(expected);
  expect(report.code).toBe(1);
});

test("a stale default eks provider, in the preview and in the export", async () => {
  const program = 'new (require("@pulumi/pulumi").CustomResource)("eks:index:VpcCni", "cni", { kubeconfig: "{}" });';
  const project = await sandbox().project({ "index.js": program });
  project.configure({ "eks:version": "0.33.0" });
  await up(project);
  const stale = "advisory state-eks-provider-version-unsupported default";
  expect(ofState(await saved(project, "stack", "export"))).toEqual([stale]);
  // Now only the state names the version, and the engine takes it from there.
  project.configure({});
  expect(ofState(await reportOf(["preview"], project))).toEqual([`${stale}_0_33_0`]);
});
