// Runs `check` in this process, on a folder of its own and with only the given programs on PATH.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { check } from "../../cli/commands/check";
import { exitCodeOf, fileAndLine } from "../../cli/outcome";
import type { Outcome } from "./offline/run";
import { scratchFolder } from "./scratch";

export type Files = Record<string, string | Buffer | { link: string } | { script: string }>;

export function folderOf(files: Files): string {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof content === "string" || Buffer.isBuffer(content)) writeFileSync(path, content);
    else if ("link" in content) symlinkSync(content.link, path);
    else writeFileSync(path, `#!/bin/sh\n${content.script}\n`, { mode: 0o755 });
  }
  return folder;
}

export async function withPath<T>(programs: string, run: () => Promise<T>): Promise<T> {
  const replaced = jest.replaceProperty(process, "env", { ...process.env, PATH: programs });
  return run().finally(() => replaced.restore());
}

/** `found` lists each finding as "level rule name", and `places` its file and line. Paths are from the folder. */
export function checkFiles(files: Files, { paths = ["."], programs = scratchFolder() } = {}) {
  const folder = folderOf(files);
  const absolute = paths.map((path) => join(folder, path));
  const local = <T>(value: T): T => JSON.parse(JSON.stringify(value).replaceAll(`${folder}/`, "")) as T;
  return withPath(programs, async () => {
    const outcome = local(withoutResources(await check(absolute, {})));
    return {
      ...outcome,
      folder,
      code: exitCodeOf(outcome),
      found: outcome.entries.map(({ level, rule, name }) => `${level} ${rule} ${name}`),
      places: outcome.entries.map(fileAndLine),
      omitted: outcome.omissions.map(({ kind, name }) => `${kind} ${name}`).sort(),
    };
  });
}

/** A resource holds cycles, which JSON cannot. */
function withoutResources(outcome: Outcome): Outcome {
  return { ...outcome, entries: outcome.entries.map((entry) => ({ ...entry, finding: undefined })) };
}

export function object(apiVersion: string, kind: string, name: string, rest = ""): string {
  return `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: ${name}\n${rest}\n`;
}

/** Its container starts on line 11, and it has 13 lines. */
export function deployment(name = "web"): string {
  return object(
    "apps/v1",
    "Deployment",
    name,
    `spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web } }
    spec:
      containers:
        - name: web
          image: web:1
          ports: [{ containerPort: 80 }]`,
  );
}

export function podPatch(podSpec: string, name = "web"): string {
  return object("apps/v1", "Deployment", name, `spec:\n  template:\n    spec:\n      ${podSpec}`);
}

export function nodePortService(name: string): string {
  return object("v1", "Service", name, "spec: { type: NodePort, ports: [{ port: 80, nodePort: 30080 }] }");
}

export function widgetDefinition(sizeType = "integer"): string {
  const schema = `{ type: object, properties: { spec: { type: object, properties: { size: { type: ${sizeType} } } } } }`;
  return object(
    "apiextensions.k8s.io/v1",
    "CustomResourceDefinition",
    "widgets.example.com",
    `spec:
  group: example.com
  scope: Namespaced
  names: { plural: widgets, kind: Widget }
  versions: [{ name: v1, served: true, storage: true, schema: { openAPIV3Schema: ${schema} } }]`,
  );
}

export function widget(size: string | number, name = "w"): string {
  return object("example.com/v1", "Widget", name, `spec: { size: ${size} }`);
}
