// Runs the built command: as installed from the tarball, in the runs that install one.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Entry, type Problem, standingOf } from "../../cli/outcome";
import { installedProject } from "./installed";
import type { Outcome } from "./offline/run";
import { CHECKOUT } from "./offline/sandbox";
import { scratchFolder } from "./scratch";

/** A `Project` will do. */
interface Where {
  folder?: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
  /** Another installation of the command. */
  command?: string;
  /** No file may grow past so many blocks of 512 bytes, as on a disk that is nearly full. */
  fileBlocks?: number;
}

interface JsonReport {
  findings: (Entry & { message: string })[];
  errors: Problem[];
  summary: Record<string, unknown>;
}

/** Set for the engine tests in jest.config.json. */
declare const IS_PACKAGE_INSTALLED: true | undefined;

function commandPath(): string {
  return typeof IS_PACKAGE_INSTALLED === "undefined" ? join(CHECKOUT, "dist", "cli.js") : commandIn(installedProject());
}

export function commandIn(project: string): string {
  return join(project, "node_modules", ".bin", "pulumi-preflight");
}

export function start(
  args: string[],
  { folder, env = process.env, input, fileBlocks, command = commandPath() }: Where = {},
): { child: ChildProcessWithoutNullStreams; finished: Promise<Outcome> } {
  // Jest sets FORCE_COLOR for its workers.
  const inherited = env.FORCE_COLOR === process.env.FORCE_COLOR ? { ...env, FORCE_COLOR: undefined } : env;
  const limit = fileBlocks === undefined ? [] : ["/bin/sh", "-c", `ulimit -S -f ${fileBlocks}; exec "$0" "$@"`];
  const [program, ...words] = [...limit, command, ...args];
  const child = spawn(program, words, { cwd: folder, env: inherited });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text: string) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text: string) => (output.stderr += text));
  child.stdin.on("error", () => {}).end(input);
  return { child, finished: once(child, "close").then(([code]) => ({ code: code as number | null, ...output })) };
}

export function preflight(args: string[], where?: Where): Promise<Outcome> {
  return start(args, where).finished;
}

/** Runs a command with `--format json`. `found` lists each finding as "level rule name". */
export async function reportOf(
  [command = "", ...args]: string[],
  where?: Where,
): Promise<Outcome & JsonReport & { found: string[] }> {
  const outcome = await preflight([command, "--format", "json", ...args], where);
  const report = JSON.parse(outcome.stdout) as JsonReport;
  const found = report.findings.map((entry) => `${standingOf(entry)} ${entry.rule} ${entry.name}`);
  return { ...outcome, ...report, found };
}

/** A new folder with these files, removed once the test file has run. */
export function folderWith(files: Record<string, string | Buffer>): { folder: string } {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return { folder };
}

export const JOB_RULE = "kubernetes-job-restart-policy-invalid";

/** A Job whose restart policy is on line 8. The default is a fault. */
export function jobYaml(name = "migrate", restartPolicy = "Always"): string {
  return `apiVersion: batch/v1
kind: Job
metadata:
  name: ${name}
spec:
  template:
    spec:
      restartPolicy: ${restartPolicy}
      containers:
        - name: main
          image: busybox:1.36
`;
}
