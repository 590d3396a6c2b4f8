import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { JOB_RULE, jobYaml } from "../support/command";
import * as given from "../support/folders";
import { toolFolder, TOOLS } from "../support/kustomize";

const { checkFiles, deployment, nodePortService, object, podPatch, widget, widgetDefinition } = given;
const check = (files: given.Files, ...paths: string[]) =>
  checkFiles(files, { programs: toolFolder("kustomize"), paths: paths.length > 0 ? paths : undefined });

const SECRET = "hunter2";
const COMPONENT = "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\n";
const BLOCKED = [`mandatory ${JOB_RULE} migrate`];
const BASE = { "base/kustomization.yaml": "resources: [web.yaml]", "base/web.yaml": deployment() };
const FAULTY_PATCH = {
  ...BASE,
  "prod/kustomization.yaml": "namePrefix: prod-\nresources: [../base]\npatches: [{ path: a.yaml }]",
  "prod/a.yaml": podPatch("restartPolicy: Never"),
};

test.each(TOOLS)("%s builds an overlay, and a finding leads to its patch", async (tool) => {
  const report = await checkFiles(FAULTY_PATCH, { programs: toolFolder(tool) });
  expect(report).toMatchObject({ code: 1, resources: 1, files: 4, skippedFiles: 0, places: ["prod/a.yaml:8"] });
  expect(report.entries[0]).toMatchObject({ name: "prod-web", kustomization: "prod/kustomization.yaml" });
  expect(readdirSync(report.folder, { recursive: true })).toHaveLength(6);
});

describe("what is built", () => {
  test.each(["kustomization.yaml", "kustomization.yml", "Kustomization"])("a base that %s completes", async (name) => {
    const files = {
      ...BASE,
      "base/web.yaml": `${deployment()}          volumeMounts: [{ name: data, mountPath: /data }]`,
      [`prod/${name}`]: "bases: [../base]\ncomponents: [../data]",
      "data/kustomization.yaml": `${COMPONENT}patches: [{ path: ../patches/a.yaml }]`,
      "patches/a.yaml": podPatch("volumes: [{ name: data, emptyDir: {} }]"),
    };
    for (const paths of [["."], ["base", "prod"], [`prod/${name}`, "patches/a.yaml"]])
      expect(await check(files, ...paths)).toMatchObject({ code: 0, found: [], resources: 1, omitted: [] });
    expect(await check(files, "base")).toMatchObject({ code: 1 });
  });

  test("overlays are alternatives, whatever they name their objects", async () => {
    const overlay = (prefix: string) => `namePrefix: ${prefix}-\nresources: [../base]`;
    const overlays = { "dev/kustomization.yaml": overlay("dev"), "prod/kustomization.yaml": overlay("prod") };
    const report = await check({ ...BASE, "base/web.yaml": nodePortService("web"), ...overlays });
    expect(report).toMatchObject({ code: 0, resources: 2 });
  });

  test("a custom resource meets the CRD of another tree", async () => {
    const files = { ...BASE, "base/web.yaml": widgetDefinition(), "app/kustomization.yaml": "resources: [w.yaml]" };
    expect(await check({ ...files, "app/w.yaml": widget("big") })).toMatchObject({ code: 1, places: ["app/w.yaml:5"] });
  });

  test("a lone Component is judged if it builds, and otherwise left out", async () => {
    const files = {
      "whole/kustomization.yaml": `${COMPONENT}resources: [job.yaml]`,
      "whole/job.yaml": jobYaml(),
      "part/kustomization.yaml": `${COMPONENT}patches: [{ path: a.yaml }]`,
      "part/a.yaml": podPatch("restartPolicy: Always"),
    };
    const omitted = ["loneComponents part/kustomization.yaml"];
    expect(await check(files)).toMatchObject({ code: 1, found: BLOCKED, omitted });
    expect(await check(files, "part")).toMatchObject({ code: 2 });
  });

  test("Flux's Kustomization is an object, under any file name", async () => {
    const flux = object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", "apps", "spec: { path: ./apps }");
    expect(await check({ "kustomization.yaml": flux })).toMatchObject({ code: 0, resources: 1 });
  });

  test("a generator's input is not judged, and an unused file is judged or counted", async () => {
    const report = await check({
      "kustomization.yaml": "configMapGenerator: [{ name: a, files: [job=data/job.yaml] }]",
      "data/job.yaml": jobYaml("data"),
      "unlisted.yaml": podPatch("replicas: 1"),
      "patches/old.yaml": podPatch("replicas: 1"),
      "other/job.yaml": jobYaml(),
    });
    const omitted = ["unlistedFiles patches/old.yaml", "unlistedFiles unlisted.yaml"];
    expect(report).toMatchObject({ found: BLOCKED, omitted });
  });
});

describe("a finding's line", () => {
  const badPort = deployment().replace("80", "99999");
  const sidecar = (port: number) => `{ name: proxy, image: a, ports: [{ containerPort: ${port} }] }`;
  const addFirst = (port: number) =>
    `patches: [{ target: { kind: Deployment }, patch: '- { op: add, path: /spec/template/spec/containers/0, value: ${sidecar(port)} }' }]`;

  test.each([
    ["a name that the prefix gives to another", `${badPort}---\n${deployment("a-web")}`, "namePrefix: a-", ":13"],
    ["a name inside another", `${deployment()}---\n${badPort.replace("web", "web-b")}`, "nameSuffix: -b", ":27"],
    ["a list that a patch shifted", badPort, addFirst(81), ":13"],
    ["an item that a patch added", deployment(), addFirst(99999), ""],
    ["a name that the prefix spoilt", deployment(), "namePrefix: A_", ""],
  ])("is right or absent for %s", async (_, web, change, line) => {
    const report = await check({ "kustomization.yaml": `resources: [web.yaml]\n${change}`, "web.yaml": web });
    expect(report.places).toEqual([`web.yaml${line}`]);
  });
});

describe("placeholders", () => {
  const service = (host: string) =>
    object("v1", "Service", "db", `spec:\n  type: ExternalName\n  externalName: ${host}`);
  const tree = (yaml: string) => check({ "kustomization.yaml": "resources: [a.yaml]", "a.yaml": yaml });

  test.each([
    service("db.${DOMAIN}"),
    service("$HOST"),
    service("on"),
    deployment("${APP:=web}").replace("80", '"${PORT}"'),
    object("v1", "Namespace", "a", "  labels:\n    ${DOMAIN}/team: a"),
  ])("a tree may hold %s", async (yaml) => {
    expect(await tree(yaml)).toMatchObject({ code: 0, found: [] });
    expect(await check({ "a.yaml": yaml })).toMatchObject({ code: 1 });
  });

  test("a placeholder that the build leaves as it is blocks", async () => {
    expect(await tree(service("_"))).toMatchObject({ code: 1 });
  });

  test("a variable does not hide that a file is too large", async () => {
    const files = { "kustomization.yaml": "configMapGenerator: [{ name: a, files: [a.txt] }]" };
    expect(await check({ ...files, "a.txt": `\${SOURCE}${"a".repeat(1 << 20)}` })).toMatchObject({ code: 1 });
  });

  test("a plain folder may hold variables if Flux fills them in", async () => {
    const flux = object(
      "kustomize.toolkit.fluxcd.io/v1",
      "Kustomization",
      "a",
      "spec: { postBuild: { substitute: {} } }",
    );
    expect(await check({ "flux.yaml": flux, "apps/db.yaml": service("db.${DOMAIN}") })).toMatchObject({ code: 0 });
  });

  test("a generator's input may be encrypted", async () => {
    const files = (value: string) => ({
      "kustomization.yaml": "secretGenerator: [{ name: a, type: kubernetes.io/dockerconfigjson, envs: [a.env] }]",
      "a.env": `.dockerconfigjson=${value}`,
    });
    expect(await check(files("ENC[AES256_GCM,data:YQ==,type:str]"))).toMatchObject({ code: 0, found: [] });
    expect(await check(files("no JSON"))).toMatchObject({ code: 1 });
  });
});

test.each<[string, given.Files, string]>([
  ["resources: [../b]", { "b/kustomization.yaml": "resources: [../a]" }, "includes itself"],
  [`${SECRET}: 1`, {}, "a field that this release of kustomize does not know"],
  ["resources: [x.yaml]", { "a/x.yaml": `kind: Secret\nstringData: { a: ${SECRET} }` }, "no kind or no name"],
  ["resources: [x.yaml]", { "a/x.yaml": `kind: Secret\na: "${SECRET}` }, "not valid YAML"],
  ["resources: [x.yaml, y.yaml]", { "a/x.yaml": deployment(SECRET), "a/y.yaml": deployment(SECRET) }, "twice"],
  ["patches: [{ path: x.yaml }]", { "a/x.yaml": deployment(SECRET) }, "a patch matches no object"],
  [`patches: [{ patch: ${SECRET} }]`, {}, "a patch is malformed"],
])("a build of %s fails with a cause and no content, and the rest is checked", async (kustomization, files, cause) => {
  const report = await check({ ...files, "a/kustomization.yaml": kustomization, "job.yaml": jobYaml() });
  const problems = [{ file: "a/kustomization.yaml", message: expect.stringContaining(cause) }];
  expect(report).toMatchObject({ code: 2, found: BLOCKED, problems });
  expect(JSON.stringify(report)).not.toContain(SECRET);
});

test("a remote base gets no request", async () => {
  const requests: unknown[] = [];
  const server = createServer(({ url }, response) => (requests.push(url), response.end(deployment())));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const base = `resources: ["http://127.0.0.1:${(server.address() as AddressInfo).port}/web.yaml"]`;
  const { code } = await check({ ...FAULTY_PATCH, "base/kustomization.yaml": base }).finally(() => server.close());
  expect({ code, requests }).toEqual({ code: 2, requests: [] });
});

describe("no pass that was not earned", () => {
  test("a tree that builds nothing", async () => {
    expect(await check({ "kustomization.yaml": "resources: []", "job.yaml": jobYaml() })).toMatchObject({ code: 2 });
  });

  test("a stray manifest whose path only holds the letters of a patch", async () => {
    const files = { "kustomization.yaml": "resources: [web.yaml]", "web.yaml": deployment() };
    expect(await check({ ...files, "dispatch/job.yaml": jobYaml() })).toMatchObject({ found: BLOCKED });
  });

  test.each([
    ["an object after an end marker", `${deployment()}...\n${jobYaml()}`, "no `---`"],
    ["an alias inside its anchor", `${deployment()}data: &a { b: *a }`, "its own anchor"],
  ])("%s", async (_, text, cause) => {
    expect(await check({ ...BASE, "base/web.yaml": text })).toMatchObject({
      code: 2,
      problems: [{ message: expect.stringContaining(cause) }],
    });
  });

  test("a replacement that works only while origins are noted", async () => {
    const target = "{ select: { kind: Deployment }, fieldPaths: [metadata.labels], options: { create: true } }";
    const replacement = `{ source: { kind: Deployment, fieldPath: metadata.annotations }, targets: [${target}] }`;
    const kustomization = `resources: [web.yaml]\nreplacements: [${replacement}]`;
    expect(await check({ ...BASE, "base/kustomization.yaml": kustomization })).toMatchObject({ code: 2, found: [] });
  });
});
