// Checks between files, when some object is in more than one.
import { readInputs } from "../../../cli/readers/inputs";
import { JOB_RULE, jobYaml } from "../../support/command";
import * as given from "../../support/folders";

const { checkFiles, deployment, folderOf, nodePortService, object, widget, widgetDefinition } = given;
const namespace = (labels = "") => object("v1", "Namespace", "apps", `  labels: { ${labels} }`);
const MISFIT = ["mandatory kubernetes-custom-resource-invalid w"];
const CLASH = ["mandatory kubernetes-node-port-invalid b"];
const WIDGETS = { "crds/crd.yaml": widgetDefinition(), "apps/w.yaml": widget("big") };
const ENVIRONMENTS = { "dev/web.yaml": deployment(), "prod/web.yaml": deployment().replace("web:1", "web:2") };

test.each<[string, given.Files]>([
  ["a copy of a Namespace", { "a.yaml": namespace(), "b.yaml": namespace() }],
  ["two forms of a Namespace", { "apps/a.yaml": namespace("a: b"), "crds/b.yaml": namespace() }],
  ["a copy of the CRD", { "crds/copy.yaml": widgetDefinition() }],
  ["a copy of the CRD in its own file", { "crds/crd.yaml": `${widgetDefinition()}---\n${widgetDefinition()}` }],
  ["a copy with a note", { "old/crd.yaml": widgetDefinition().replace("spec:", "  labels: { a: b }\nspec:") }],
  ["two environments", ENVIRONMENTS],
  ["an alternative to the resource", { "prod/w.yaml": widget(1) }],
])("a custom resource meets its CRD beside %s", async (_, files) => {
  expect(await checkFiles({ ...WIDGETS, ...files })).toMatchObject({ found: MISFIT, omitted: [] });
});

test("each environment's resource meets its own version of a CRD", async () => {
  const files = (size: string | number) => ({
    "old/crds/crd.yaml": widgetDefinition("string"),
    "old/apps/w.yaml": widget("big"),
    "new/crds/crd.yaml": widgetDefinition(),
    "new/apps/w.yaml": widget(size),
  });
  expect(await checkFiles(files(1))).toMatchObject({ found: [], omitted: [], resources: 4 });
  expect(await checkFiles(files("big"))).toMatchObject({ places: ["new/apps/w.yaml:5"] });
});

test.each<given.Files>([
  { "crds/old.yaml": widgetDefinition("string") },
  { "crds/crd.yaml": `${widgetDefinition()}---\n${widgetDefinition("string")}` },
])("a resource between two versions of its CRD is not blocked, and the report says so", async (files) => {
  expect(await checkFiles({ ...WIDGETS, ...files })).toMatchObject({
    code: 0,
    omitted: ["ambiguousJoins apps/w.yaml"],
  });
});

test("a webhook that may mend the resource counts from any folder", async () => {
  const hook = object(
    "admissionregistration.k8s.io/v1",
    "MutatingWebhookConfiguration",
    "mend",
    "webhooks: [{ rules: [{ apiGroups: [example.com] }] }]",
  );
  const { found } = await checkFiles({ ...WIDGETS, "prod/w.yaml": widget(1), "hook.yaml": hook });
  expect(found).toContain("advisory kubernetes-custom-resource-invalid w");
});

test("node ports clash in one cluster, but not between alternatives", async () => {
  const [a, b] = [nodePortService("a"), nodePortService("b")];
  const found = async (files: given.Files) => (await checkFiles(files)).found;
  expect(await found({ "a/a.yaml": `${namespace()}---\n${a}`, "b/b.yaml": `${namespace()}---\n${b}` })).toEqual(CLASH);
  expect(await found({ ...ENVIRONMENTS, "shared/a.yaml": a, "prod/b.yaml": b })).toEqual(CLASH);
  expect(await checkFiles({ ...ENVIRONMENTS, "dev/net/a.yaml": a, "prod/net/b.yaml": b })).toMatchObject({
    found: [],
    omitted: ["ambiguousJoins dev/net/a.yaml", "ambiguousJoins prod/net/b.yaml"],
  });
  expect(await checkFiles({ "dev/a.yaml": a, "prod/a.yaml": a })).toMatchObject({ found: [], omitted: [] });
});

test("an environment meets a shared Namespace, but not that of its alternative", async () => {
  const inApps = (yaml: string) => yaml.replace("spec:", "  namespace: apps\nspec:");
  const files = { "dev/web.yaml": inApps(deployment()), "prod/web.yaml": inApps(ENVIRONMENTS["prod/web.yaml"]) };
  const strict = namespace("pod-security.kubernetes.io/enforce: restricted");
  const advised = async (file: string) => {
    const { entries, omitted } = await checkFiles({ ...files, [file]: strict });
    return [...new Set(entries.map((entry) => entry.file)), ...omitted];
  };
  expect(await advised("ns.yaml")).toEqual(["dev/web.yaml", "prod/web.yaml"]);
  expect(await advised("prod/ns.yaml")).toEqual(["prod/web.yaml", "ambiguousJoins dev/web.yaml"]);
});

test("each copy of a faulty object gets its finding", async () => {
  const { found, places } = await checkFiles({ "a.yaml": jobYaml(), "b.yaml": jobYaml() });
  expect({ found: found[0], places }).toEqual({
    found: `mandatory ${JOB_RULE} migrate`,
    places: ["a.yaml:8", "b.yaml:8"],
  });
});

test("an alternative borrows only what it needs", async () => {
  const files = Array.from({ length: 200 }, (_, n) => [
    [`envs/${n}/w.yaml`, widget(n)],
    [`shared/${n}.yaml`, object("v1", "ConfigMap", `map-${n}`)],
  ]);
  const { subjects } = await readInputs([
    folderOf({ ...Object.fromEntries(files.flat()), "crd.yaml": widgetDefinition() }),
  ]);
  expect(subjects.flatMap(({ entries, context = [] }) => [...entries, ...context])).toHaveLength(601);
});
