// What keeps kustomize from the network, from other programs, and from running on.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "../../../cli/kustomize/tool";
import { checkFiles, deployment, type Files, folderOf, withPath } from "../../support/folders";

const SECRET = "hunter2";
const URL = `http://127.0.0.1/${SECRET}`;
const builtin = (kind: string, fields: string) =>
  `{ apiVersion: builtin, kind: ${kind}, metadata: { name: a }, ${fields} }`;

/** The only kustomize here is a script that notes each call. */
async function attempt(files: Files, script = "") {
  const programs = folderOf({ kustomize: { script: `echo "$*" >> "$0.calls"\n${script}` } });
  const report = await checkFiles(files, { programs, paths: ["app/kustomization.yaml"] });
  const log = join(programs, "kustomize.calls");
  return { ...report, calls: existsSync(log) ? readFileSync(log, "utf8") : "" };
}

async function expectUnbuilt(files: Files, words: string) {
  const { code, problems, calls } = await attempt(files);
  expect({ code, calls }).toEqual({ code: 2, calls: "" });
  expect(problems).toMatchObject([{ file: "app/kustomization.yaml", message: expect.stringContaining(words) }]);
  expect(problems[0]?.message).toMatch(/went unchecked.*kustomize build .*app \| pulumi-preflight check -/);
  expect(problems[0]?.message).not.toContain(SECRET);
}

test.each([
  URL,
  "HTTPS://127.0.0.1/a/b//c?ref=v1",
  "ssh://git@127.0.0.1/a/b",
  "git@127.0.0.1:a/b.git",
  "me@127.0.0.1/a/b",
  "git::https://127.0.0.1/a/b",
  "file:///a/b",
  "github.com/a/b",
  "GitHub.com:a/b",
])("%s is remote, even where a folder has that name", async (address) => {
  const shadow = { [`app/${address}/kustomization.yaml`]: "resources: []" };
  await expectUnbuilt({ ...shadow, "app/kustomization.yaml": `resources: ["${address}"]` }, "resources[0] is remote");
});

test.each([
  ...["bases", "components", "crds", "configurations", "generators", "transformers", "validators"]
    .concat("patchesStrategicMerge", "Resources", "reſources")
    .map((key) => `${key}: ["${URL}"]`),
  ...["patches", "patchesJson6902", "replacements"].map((key) => `${key}: [{ PATH: "${URL}" }]`),
  `openapi: { path: "${URL}" }`,
  `configMapGenerator: [{ name: a, files: ["key=${URL}"] }]`,
  `configMapGenerator: [{ name: a, env: "${URL}" }]`,
  `secretGenerator: [{ name: a, envs: ["${URL}"] }]`,
  `<<: { resources: ["${URL}"] }`,
  `transformers: ['${builtin("PatchTransformer", `path: "${URL}"`)}']`,
])("finds an address in a base's %s", async (base) => {
  await expectUnbuilt({ "app/kustomization.yaml": "resources: [../base]", "base/Kustomization": base }, "is remote");
});

test.each([
  builtin("PatchStrategicMergeTransformer", `paths: ["${URL}"]`),
  builtin("ReplacementTransformer", `replacements: [{ path: "${URL}" }]`),
  builtin("ValueAddTransformer", `targetFilePath: "${URL}"`),
  `{ apiVersion: v1, kind: List, items: [${builtin("SecretGenerator", `files: ["${URL}"]`)}] }`,
])("finds an address in the settings %s", async (settings) => {
  const plugins = { "app/t/kustomization.yaml": "resources: [a.yaml]", "app/t/a.yaml": settings };
  await expectUnbuilt({ ...plugins, "app/kustomization.yaml": "transformers: [t]" }, "is remote");
});

test.each<[string, Files, string]>([
  ["helmCharts: [{ name: a }]", {}, "--enable-helm"],
  ["generators: [a.yaml]", { "app/a.yaml": builtin("HelmChartInflationGenerator", "name: a") }, "--enable-helm"],
  ["generators: [a.yaml]", { "app/a.yaml": "apiVersion: viaduct.ai/v1\nkind: ksops" }, "--enable-alpha-plugins"],
  ["transformers: [t]", { "app/t/kustomization.yaml": "patches: [{ patch: a }]" }, "cannot tell what it would fetch"],
])("does not build %s", async (kustomization, files, words) => {
  await expectUnbuilt({ ...files, "app/kustomization.yaml": kustomization }, words);
});

test.each([
  [`resources: [${SECRET}.yaml]`, "resources[0] names nothing that exists"],
  ["configMapGenerator: [{ name: a, files: [/dev/null] }]", "is no file"],
  [`resources: ["${URL}`, "not valid YAML"],
])("%s is an error before the tool runs", async (kustomization, words) => {
  const { problems, calls } = await attempt({ "app/kustomization.yaml": kustomization });
  expect({ problems, calls }).toMatchObject({ problems: [{ message: expect.stringContaining(words) }], calls: "" });
  expect(JSON.stringify(problems)).not.toContain(SECRET);
});

test("aliases that explode never reach the tool", async () => {
  const laughs = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n}, `.repeat(9)}]`);
  const yaml = `${deployment()}k0: &k0 x\n${laughs.join("\n")}`;
  for (const kustomization of [{ resources: ["a.yaml"] }, { patches: [{ patch: yaml }] }]) {
    const report = await attempt({ "app/kustomization.yaml": JSON.stringify(kustomization), "app/a.yaml": yaml });
    expect(report).toMatchObject({ calls: "", problems: [{ message: expect.stringContaining("limit") }] });
  }
});

test("an address that is only a value stops nothing, and no flag enables a plugin", async () => {
  const kustomization = `commonAnnotations: { docs: "${URL}" }\npatchesStrategicMerge: ["data:\\n  url: ${URL}"]`;
  const script = `[ "$GIT_ALLOW_PROTOCOL $KUBERC" = "none off" ] && echo '${deployment()}'`;
  const report = await attempt({ "app/kustomization.yaml": kustomization }, script);
  expect(report).toMatchObject({ code: 0, resources: 1, calls: expect.stringMatching(/^build /) });
  expect(report.calls).not.toContain("--enable");
});

test("without either tool a tree goes unchecked, and is not judged raw", async () => {
  const files = { "kustomization.yaml": "resources: [a.yaml]", "a.yaml": deployment("Web") };
  expect(await checkFiles(files)).toMatchObject({
    code: 2,
    found: [],
    problems: [{ message: expect.stringMatching(/neither kustomize nor kubectl.*\| pulumi-preflight check -/) }],
  });
});

test.each([
  ["while :; do :; done", 0.2, "tooSlow"],
  ["while :; do echo 0123456789; done", 60, "tooLarge"],
])("stops a tool that runs `%s`", async (script, seconds, end) => {
  const folder = folderOf({ kustomize: { script } });
  expect(await withPath(folder, () => build(folder, { seconds, megabytes: 1 / 64 }))).toEqual({ end });
});
