// Runs a StackSpec as a real program, through the real Pulumi CLI.
import { buildSync } from "esbuild";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { PolicyOutcome, Project } from "./offline/project";
import { Sandbox } from "./offline/sandbox";
import { DEFAULT_PROVIDERS, mapOutputs, type StackSpec } from "./stack-spec";

/** One sandbox for the test file. Call the result inside a test. */
export function useSandbox(): () => Sandbox {
  let sandbox: Sandbox;
  beforeAll(async () => (sandbox = await Sandbox.start()));
  afterAll(() => sandbox?.stop());
  return () => sandbox;
}

/** Marks an input as a secret. Only the real CLI reads this. */
export function secret(value: unknown): object {
  return { $secret: value };
}

export async function specProject(sandbox: Sandbox, spec: StackSpec): Promise<Project> {
  const entryPoints = [join(__dirname, "spec-program.ts")];
  const { outputFiles } = buildSync({ entryPoints, format: "cjs", platform: "node", write: false });
  const project = await sandbox.project({ "index.js": outputFiles[0]?.text ?? "" });
  declare(project, spec);
  return project;
}

/** Changes the project's program and config, keeping its state. */
export function declare(project: Project, spec: StackSpec): void {
  const names = Object.keys({ ...DEFAULT_PROVIDERS, ...spec.providers });
  const providers = names.map((name) => [name, { ...DEFAULT_PROVIDERS[name], ...spec.providers?.[name] }] as const);
  const resources = mapOutputs(spec.resources, ($output) => ({ $output }));
  const text = JSON.stringify({ resources, providers: Object.fromEntries(providers) });
  writeFileSync(join(project.folder, "spec.json"), text);
  const ofProviders = providers.flatMap(([name, settings]) =>
    Object.entries(settings).flatMap(([key, value]) => (key === "version" ? [] : [[`${name}:${key}`, value]])),
  );
  project.configure({ ...Object.fromEntries(ofProviders), ...spec.config });
}

/** Each finding as "level rule resource", sorted. It throws if the run failed for another reason. */
export function summarise({ findings, errors }: PolicyOutcome): string[] {
  if (errors.length > 0) throw new Error(errors.join("\n"));
  return findings
    .map(({ enforcementLevel, policyName, resourceUrn }) => {
      const resource = resourceUrn?.includes("::pulumi:pulumi:Stack::") ? "stack" : resourceUrn?.split("::").at(-1);
      return `${enforcementLevel} ${policyName} ${resource ?? "stack"}`;
    })
    .sort();
}
