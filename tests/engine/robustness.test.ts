import { INPUT_LIMITS } from "../../core/values/decode";
import { aws, roleArn } from "../support/aws";
import { declare, secret, specProject, summarise, useSandbox } from "../support/engine";
import { object } from "../support/kubernetes";
import { CHECKOUT } from "../support/offline/sandbox";
import { BY_RESOURCE, BY_STACK, DEFAULT_FINDINGS, faultyStack } from "./faulty-stack";

const sandbox = useSandbox();
const PACK = ["--policy-pack", CHECKOUT];
const PRELUDE = `const pulumi = require("@pulumi/pulumi");
const { asset } = pulumi;
const make = (type, name, inputs, options) => new pulumi.CustomResource(type, name, inputs, options);
`;
const program = (code: string) => sandbox().project({ "index.js": PRELUDE + code });

test("assets, archives, references, reads, imports and dynamic providers pass through preview, up and refresh", async () => {
  const project = await program(`
    const bucket = make("aws:s3/bucket:Bucket", "site", { bucket: "site" });
    make("aws:lambda/function:Function", "code", {
      code: new asset.AssetArchive({ "a.js": new asset.StringAsset("x"), here: new asset.FileAsset("package.json") }),
      nothing: new asset.AssetArchive({}),
      hidden: pulumi.secret(new asset.StringAsset("x")),
    });
    new pulumi.ComponentResource("acme:index:Site", "component", { bucket, list: [bucket] });
    const cluster = make("aws:eks/cluster:Cluster", "read", { name: undefined }, { id: "shared" });
    make("aws:eks/addon:Addon", "on-read", { clusterName: cluster.name, addonName: "kube-proxy" });
    make("random:index/randomPet:RandomPet", "imported", {}, { import: "pet" });
    new pulumi.dynamic.Resource({ create: async () => ({ id: "1", outs: {} }) }, "dynamic", { size: 1 });
  `);
  expect(summarise(await project.withEvents("preview", ...PACK))).toEqual([]);
  expect(summarise(await project.withEvents("up", "--yes", "--skip-preview", ...PACK))).toEqual([]);
  expect(summarise(await project.withEvents("preview", "--refresh", ...PACK))).toEqual([]);
});

test("an empty StringAsset does not hang the pack", async () => {
  // A component's inputs are never echoed back, which the program's own SDK could not read.
  const project = await program(
    'new pulumi.ComponentResource("acme:index:Site", "site", { page: new asset.StringAsset("") });',
  );
  expect(summarise(await project.withEvents("preview", ...PACK))).toEqual([]);
});

test("`up` stops before it creates anything, and a targeted preview judges only its target", async () => {
  const project = await specProject(sandbox(), faultyStack);
  const up = await project.withEvents("up", "--yes", ...PACK);
  expect(summarise(up)).toEqual(DEFAULT_FINDINGS);
  expect((await project.pulumi("stack", "export")).stdout).not.toContain("AccessEntry");

  expect(summarise(await project.withEvents("preview", "--target", "**::dated", ...PACK))).toEqual([
    `mandatory ${BY_RESOURCE} dated`,
  ]);
});

test("a faulty stack that exists can be emptied with the pack on", async () => {
  const project = await specProject(sandbox(), faultyStack);
  await project.pulumi("up", "--yes", "--skip-preview");
  declare(project, { resources: {} });
  const outcome = await project.withEvents("up", "--yes", "--skip-preview", ...PACK);
  expect(summarise(outcome)).toEqual([]);
  expect(outcome.stdout).toContain("4 deleted");
});

test("secrets are judged, and never printed", async () => {
  const entry = aws("eks/AccessEntry", { clusterName: "demo", principalArn: secret(roleArn("hunter2")) });
  const project = await specProject(sandbox(), { resources: { admin: entry, viewer: entry } });
  const outcome = await project.withEvents("preview", ...PACK);
  expect(summarise(outcome)).toEqual([`mandatory ${BY_STACK} viewer`]);
  expect(outcome.stdout + outcome.stderr).not.toContain("hunter2");
});

test("references that go round in a circle end", async () => {
  const rule = (group: string) => ({ protocol: "tcp", fromPort: 443, toPort: 443, securityGroups: [group] });
  const owner = (name: string) => ({ apiVersion: "v1", kind: "ConfigMap", name, uid: name });
  const owned = (name: string, by: string) =>
    object("v1", "ConfigMap", { metadata: { name, ownerReferences: [owner(by)] } });
  const project = await specProject(sandbox(), {
    resources: {
      a: aws("ec2/SecurityGroup", { name: "a", ingress: [rule("b")] }),
      b: aws("ec2/SecurityGroup", { name: "b", ingress: [rule("a")] }),
      c: owned("c", "d"),
      d: owned("d", "c"),
      e: aws("iam/Role", {
        name: "e",
        assumeRolePolicy: {
          Statement: [{ Effect: "Allow", Action: "sts:AssumeRole", Principal: { AWS: roleArn("e") } }],
        },
      }),
    },
  });
  const findings = summarise(await project.withEvents("preview", ...PACK));
  expect(findings.filter((finding) => finding.startsWith("mandatory"))).toEqual([]);
});

test("past the limit of nesting the pack says what it skipped, and checks the rest", async () => {
  const project = await program(`
    let deep = "end";
    for (let level = 0; level <= ${INPUT_LIMITS.depth}; level++) deep = { deep };
    make("aws:eks/accessEntry:AccessEntry", "entry", { deep, createdAt: "today" });
  `);
  expect(summarise(await project.withEvents("preview", ...PACK))).toEqual([
    "advisory preflight-input-skipped entry",
    `mandatory ${BY_RESOURCE} entry`,
  ]);
});
