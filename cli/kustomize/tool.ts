// Runs `kustomize build`, or else `kubectl kustomize`. Only a tree whose survey found no obstacle may come here.
import { execFile, type ExecFileException } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join, relative } from "node:path";

export const BUILD_LIMITS = { seconds: 120, megabytes: 32 };

const COMMANDS = [
  ["kustomize", "build"],
  ["kubectl", "kustomize"],
] as const;
/** As Flux builds: a kustomization may name a file outside its folder. */
const FLAGS = ["--load-restrictor", "LoadRestrictionsNone"];
const ISOLATION = {
  // Should a remote base ever get past the survey, git refuses it.
  GIT_ALLOW_PROTOCOL: "none",
  // Some kubectl wrappers ask the cluster for its version, and a kuberc can add flags that enable plugins.
  KUBECONFIG: devNull,
  KUBERC: "off",
};

export type Build =
  /** `originsFrom` is the folder at which the paths in origin annotations start. */
  | { readonly end: "built"; readonly output: string; readonly originsFrom: string }
  /** `stderr` may quote any file of the tree. */
  | { readonly end: "failed"; readonly stderr: string }
  | { readonly end: "noTool" | "tooSlow" | "tooLarge" };

/**
 * The same objects, with the file that each started in. Only a kustomization can ask for that, so one outside the user's
 * tree includes it. It serves only to trace findings, since the added annotations can change what a replacement does.
 */
export async function buildWithOrigins(folder: string): Promise<Build> {
  const outer = realpathSync(mkdtempSync(join(tmpdir(), "preflight-kustomize-")));
  try {
    const kustomization = { resources: [relative(outer, folder)], buildMetadata: ["originAnnotations"] };
    writeFileSync(join(outer, "kustomization.yaml"), JSON.stringify(kustomization));
    return await build(outer);
  } finally {
    rmSync(outer, { recursive: true, force: true });
  }
}

/** @param folder A real path. */
export async function build(folder: string, { seconds, megabytes } = BUILD_LIMITS): Promise<Build> {
  const options = {
    env: { ...process.env, ...ISOLATION },
    timeout: seconds * 1000,
    maxBuffer: megabytes * 1024 * 1024,
    killSignal: "SIGKILL",
  } as const;
  for (const [program, verb] of COMMANDS) {
    const [error, output, stderr] = await new Promise<[ExecFileException | null, string, string]>((resolve) =>
      execFile(program, [verb, folder, ...FLAGS], options, (...result) => resolve(result)).stdin?.end(),
    );
    if (!error) return { end: "built", output, originsFrom: folder };
    if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") return { end: "tooLarge" };
    if (error.killed) return { end: "tooSlow" };
    if (error.code !== "ENOENT" && error.code !== "EACCES") return { end: "failed", stderr };
  }
  return { end: "noTool" };
}
