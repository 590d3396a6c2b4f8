// A tree must get the findings of what the real kubectl builds from it.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { readInputs } from "../../cli/readers/inputs";
import { jobYaml } from "../support/command";
import { checkFiles, deployment, type Files, folderOf, object, podPatch, withPath } from "../support/folders";
import { toolFolder, toolPath, TOOLS } from "../support/kustomize";

const SERVICE = object("v1", "Service", "web", "  annotations: { scrape: true }\nspec: { ports: [{ port: 80 }] }");
const FILES: Files = {
  "base/kustomization.yaml": "resources: [all.yaml]\nconfigMapGenerator: [{ name: settings, literals: [a=yes] }]",
  "base/all.yaml": [deployment(), SERVICE, jobYaml("migrate", "Never")].join("---\n"),
  "faulty/kustomization.yaml": "kind: Component\nresources: [job.yaml]",
  "faulty/job.yaml": jobYaml("faulty"),
  "app/never.yaml": podPatch("restartPolicy: Never"),
  "app/delete.yaml": object("batch/v1", "Job", "faulty", "$patch: delete"),
  "app/prefix.yaml": object("builtin", "PrefixTransformer", "a", "prefix: A_\nfieldSpecs: [{ path: metadata/name }]"),
};
const jsonPatch = (operation: string) => `patches: [{ target: { kind: Service }, patch: "- { ${operation} }" }]`;

const OVERLAYS: [overlay: string, code: number][] = [
  ["namePrefix: prod-\nnamespace: apps\ncommonLabels: { tier: web }", 0],
  [`nameSuffix: -${"a".repeat(60)}`, 1],
  ["namespace: Apps", 1],
  ["labels: [{ pairs: { tier: not valid } }]", 1],
  ["replicas: [{ name: web, count: -1 }]", 1],
  ["images: [{ name: web, newTag: '2' }]\nsortOptions: { order: fifo }", 0],
  ["patches: [{ path: never.yaml }]", 1],
  ["patchesStrategicMerge: [never.yaml]", 1],
  [jsonPatch("op: replace, path: /spec/ports/0/port, value: 0"), 1],
  [jsonPatch("op: remove, path: /metadata/annotations"), 0],
  ["components: [../faulty]", 1],
  ["components: [../faulty]\npatches: [{ path: delete.yaml }]", 0],
  ["transformers: [prefix.yaml]", 1],
  ["configMapGenerator: [{ name: settings, behavior: merge, literals: [b=1] }]", 0],
  ["secretGenerator: [{ name: tls, type: kubernetes.io/tls, literals: [a=b] }]", 1],
  [
    "replacements: [{ source: { kind: Job, fieldPath: spec.template.spec.containers.0.image }, targets: [{ select: { kind: Service }, fieldPaths: [metadata.name] }] }]",
    1,
  ],
];

describe.each(TOOLS)("built by %s", (tool) => {
  test.each(OVERLAYS)("%s", async (overlay, code) => {
    const files = { ...FILES, "app/kustomization.yaml": `resources: [../base]\n${overlay}` };
    const app = join(folderOf(files), "app");
    const rendered = { "out.yaml": execFileSync(toolPath("kubectl"), ["kustomize", app], { stdio: "pipe" }) };
    const objectsIn = async (path: string) => {
      const { subjects } = await withPath(toolFolder(tool), () => readInputs([path]));
      const objects = subjects.flatMap(({ entries }) => entries.map(({ resource }) => resource));
      return Object.fromEntries(objects.map(({ type, name, inputs }) => [`${type} ${name}`, inputs.raw]));
    };
    expect(await objectsIn(app)).toEqual(await objectsIn(folderOf(rendered)));

    const built = await checkFiles(files, { programs: toolFolder(tool), paths: ["app/kustomization.yaml"] });
    expect(built.found.sort()).toEqual((await checkFiles(rendered)).found.sort());
    expect(built.code).toBe(code);
  });
});
