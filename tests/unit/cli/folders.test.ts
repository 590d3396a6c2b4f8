// What a folder holds besides manifests.
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { readInputs } from "../../../cli/readers/inputs";
import { JOB_RULE, jobYaml } from "../../support/command";
import { checkFiles, type Files, folderOf, object, widgetDefinition } from "../../support/folders";

const SOUND = { "job.yaml": jobYaml("migrate", "Never") };
const BLOCKED = [`mandatory ${JOB_RULE} migrate`];
const HEAD = object("v1", "ConfigMap", "web");

test("the report names what was not entered, if it may hold an input", async () => {
  const report = await checkFiles(
    {
      "app/job.yaml": jobYaml(),
      "app/.old/deep/job.yaml": jobYaml("old"),
      "app/.draft.yml": jobYaml("draft"),
      "app/.cache/notes.txt": "",
      "app/.git/a.json": "{}",
      "app/node_modules/a/package.json": "{}",
      "app/chart/Chart.yaml": "apiVersion: v2\nname: web\n",
      "app/chart/templates/job.yaml": jobYaml("{{ .Release.Name }}"),
      "app/outside": { link: "../other" },
      "app/again": { link: "chart" },
      "app/circle": { link: "." },
      "app/loop": { link: "loop" },
      "app/twin.yaml": { link: "job.yaml" },
      "other/job.yaml": jobYaml("other"),
    },
    { paths: ["app"] },
  );
  expect(report).toMatchObject({ code: 1, found: BLOCKED, files: 1, skippedFiles: 2 });
  expect(report.omitted).toEqual([
    "brokenLinks app/loop",
    "chartTemplates app/chart/templates/job.yaml",
    "hiddenFiles app/.draft.yml",
    "hiddenFolders app/.old",
    "linkedFolders app/outside",
  ]);
});

test("a hidden folder that is named too is no omission", async () => {
  const report = await checkFiles({ ".k8s/job.yaml": jobYaml(), "a.yaml": HEAD }, { paths: [".", ".k8s"] });
  expect(report).toMatchObject({ found: BLOCKED, omitted: [] });
});

test("a looping link with a manifest's name is an error, and the rest is checked", async () => {
  const report = await checkFiles({ "a.yaml": { link: "a.yaml" }, "job.yaml": jobYaml() });
  expect(report).toMatchObject({ code: 2, found: BLOCKED, problems: [{ file: "a.yaml" }] });
});

describe("another tool's file", () => {
  test.each<[string, string | Buffer]>([
    ["binary", Buffer.from([0xff, 0xd8, 0, 0x80])],
    ["Latin-1", Buffer.from("kind: café\n", "latin1")],
    ["Ansible", `- hosts: all\n  key: !vault |\n    a\n  k8s:\n    kind: Pod\n    name: {{ a }}-b\n`],
    ["CloudFormation", "Resources:\n  A:\n    kind: !Sub [a, !Ref b]\n"],
    ["JSON with comments", '{\n  // a\n  "tasks": [{ "group": { "kind": "Service" } }]\n}'],
    ["OpenAPI", "openapi: 3.0.0\nexample:\n  apiVersion: v1\n  kind: Pod\n  broken: [\n"],
    ["chart values", "kind: Deployment\nmetadata: { labels: {} }\n"],
    ["Perses", "kind: Dashboard\nmetadata: { name: A_b }\nspec: {}\n"],
    ["Terraform's diagnostics", '{"valid": false, "diagnostics": [{"severity": "error"}]}'],
    ["Grafana", "apiVersion: 1\ndatasources: []\n"],
    ["helmfile", "releases:\n{{ range .Values.apps }}\n  - kind: a\n{{ end }}\n"],
    ["broken Backstage", object("backstage.io/v1alpha1", "Component", "a", "spec: [")],
    ["a skeleton", object("v1", "Namespace", "${{ values.name }}")],
    ["a quoted action", object("v1", "Namespace", '"{{ name }}"')],
  ])("%s does not fail a folder", async (_, content) => {
    const { code, found, omitted } = await checkFiles({ ...SOUND, "a.yaml": content });
    expect([code, found, omitted.filter((one) => !one.startsWith("opaqueInputs"))]).toEqual([0, [], []]);
  });

  test("nor do a chart's values, or an unknown API's object with a namespace", async () => {
    const files = {
      "Chart.yaml": "apiVersion: v2\nname: web\n",
      "values-prod.yaml": "apiVersion: apps/v1\nkind: Deployment\nreplicas: 2\n",
      "store.yaml": object("dapr.io/v1alpha1", "Component", "stateStore", "  namespace: default"),
    };
    expect(await checkFiles({ ...SOUND, ...files })).toMatchObject({ code: 0, entries: [{ name: "stateStore" }] });
  });

  test("nor does a huge one", async () => {
    const folder = folderOf({ ...SOUND, "huge.json": "" });
    truncateSync(join(folder, "huge.json"), 2 ** 32);
    expect(await readInputs([folder])).toMatchObject({ problems: [], files: 1, skippedFiles: 1 });
  });

  test.each([
    `${HEAD}{{- if .Values.on }}\ndata: {}\n{{- end }}`,
    `${HEAD}data:\n  {% for a in b %}\n  a: b\n  {% endfor %}`,
    object("v1", "ConfigMap", "{{ name }}"),
    object("v1", "ConfigMap", '"{{ .name | default "web" }}"'),
    `${HEAD}data:\n  a: b\n  \${indent(2, more)}\n`,
    object("v1", "ConfigMap", "#@ data.values.name"),
  ])("the template %j is left out of a folder, but fails when it is named", async (template) => {
    const files = { ...SOUND, "a.yaml": template };
    expect(await checkFiles(files)).toMatchObject({ code: 0, omitted: ["otherTemplates a.yaml"] });
    expect((await checkFiles(files, { paths: ["a.yaml"] })).code).toBeGreaterThan(0);
  });

  test("objects among other documents are judged, and the others counted", async () => {
    const report = await checkFiles({ "a.yaml": `title: A job\n---\n${jobYaml()}` });
    expect(report).toMatchObject({ code: 1, found: BLOCKED, omitted: ["otherDocuments a.yaml:1"] });
  });

  test.each([
    object("backstage.io/v1alpha1", "Component", "My_Service", "  namespace: A_b\n  tags: [go]"),
    object("k3d.io/v1alpha5", "Simple", "My_Cluster"),
    object("meta.pkg.crossplane.io/v1", "Configuration", "My_Package"),
    object("argoproj.io/v1alpha1", "ConfigManagementPlugin", "My_Plugin"),
    object("v1", "ConfigMap", "My_Values", "  annotations: { config.kubernetes.io/local-config: 'true' }"),
    "apiVersion: kubeadm.k8s.io/v1beta4\nkind: InitConfiguration\n---\napiVersion: kubelet.config.k8s.io/v1beta1\nkind: A",
    "apiVersion: audit.k8s.io/v1\nkind: Policy\nrules: []",
    "version: v1alpha1\nmachine: {}\n---\napiVersion: v1alpha1\nkind: HostnameConfig",
    "apiVersion: score.dev/v1b1\nmetadata: { name: A }",
    "apiVersion: unheard.of/v1\nkind: Settings\ncolour: red",
    "apiVersion: 2\nkind: settings",
    "apiVersion: example.com/tool/v1\nkind: Settings\nspec: {}",
    "apiVersion: apiserver.k8s.io/v1alpha1\nkind: AdmissionConfiguration\nplugins: []",
    "apiVersion: ENC[AES256_GCM,data:YQ==]\nkind: ENC[AES256_GCM,data:YQ==]\nmetadata: {}",
  ])("%j passes, named or alone in a folder", async (settings) => {
    for (const path of [".", "a.yaml"]) {
      const report = await checkFiles({ "a.yaml": settings }, { paths: [path] });
      expect(report).toMatchObject({ code: 0, found: [], resources: 0, skippedFiles: 1 });
    }
  });
});

test.each<[string, string | Buffer]>([
  ["bad YAML after a text with actions", `${HEAD}data:\n  a: |\n    {{ .b }}\n  c: "{{ d }}"\n  e: [\n`],
  ["bad YAML in a custom resource", object("example.com/v1", "Widget", "w", "spec: [")],
  ["an alert's action without quotes", `${HEAD}data:\n  summary: {{ $labels.pod }} is down\n`],
  ["a null byte", `${HEAD}data: { a: [\0`],
  ["a stray separator", `${HEAD}---\ndata: {}\n`],
  ["a misspelt apiVersion key", "apiversion: example.com/v1\nkind: Widget\nmetadata: { name: w }\n"],
  ["no kind", "apiVersion: example.com/v1\nmetadata: { name: w }\nspec: {}\n"],
  ["a preview that is cut short", '{\n  "steps": [{ "op": "create", "urn": "urn:pulumi:a::b::c::d"'],
])("an input with %s still fails a folder", async (_, content) => {
  expect(await checkFiles({ ...SOUND, "a.yaml": content })).toMatchObject({ code: 2, problems: [{ file: "a.yaml" }] });
});

describe("an object of an unknown API with a bad name", () => {
  const misnamed = (apiVersion = "example.com/v1", rest = "") => object(apiVersion, "Widget", "My_Widget", rest);

  test("only advises, and says why", async () => {
    const { code, entries } = await checkFiles({ ...SOUND, "a.yaml": misnamed() });
    expect({ code, entries }).toMatchObject({
      code: 0,
      entries: [{ lines: expect.arrayContaining([{ part: "note", text: expect.stringContaining("no CRD") }]) }],
    });
  });

  test("a built-in kind blocks under a slip of its group, but not under another tool's", async () => {
    const codeOf = async (apiVersion: string) => (await checkFiles({ "a.yaml": object(apiVersion, "Job", "a") })).code;
    expect([await codeOf("batchs/v1"), await codeOf("v1"), await codeOf("scheduler/v1")]).toEqual([1, 1, 0]);
  });

  test.each<[string, Files]>([
    ["its CRD", { "a.yaml": misnamed(), "crd.yaml": widgetDefinition() }],
    ["a built-in object in its file", { "a.yaml": `${HEAD}---\n${misnamed()}` }],
    ["an operator's group", { "a.yaml": misnamed("cert-manager.io/v1") }],
  ])("blocks given %s", async (_, files) => {
    expect((await checkFiles(files)).found).toEqual(["mandatory kubernetes-name-invalid My_Widget"]);
  });
});
