import { spawn } from "node:child_process";
import { Interruption, Refusal } from "../refusal";
import { OPTION_PREFIX, variableOf } from "./arguments";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const HAS_GROUPS = process.platform !== "win32";

export interface Finished {
  readonly isSuccess: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

export function unset(variables: readonly string[]): NodeJS.ProcessEnv {
  return Object.fromEntries(variables.map((name) => [name, undefined]));
}

/** Runs a command that only reads. The variables for a preview's flags would set its own, such as `--show-secrets`. */
export function askPulumi(args: readonly string[]): Promise<Finished> {
  const kept = ["config-file", "disable-integrity-checking"].map(variableOf);
  const options = Object.keys(process.env).filter((name) => name.startsWith(OPTION_PREFIX) && !kept.includes(name));
  return runPulumi(args, unset(options));
}

/**
 * Runs the Pulumi CLI to its end, even after Ctrl-C, so that it can stop its plugins.
 * @param inherited A descriptor for it to have as its number 3.
 */
export async function runPulumi(
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  inherited?: number,
): Promise<Finished> {
  // In our own group it would get each Ctrl-C twice, from the terminal and from us, and take the second as "kill".
  const child = spawn("pulumi", args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe", inherited ?? "ignore"],
    detached: HAS_GROUPS,
  });
  const output = { stdout: "", stderr: "" };
  child.stdout?.setEncoding("utf8").on("data", (text: string) => (output.stdout += text));
  child.stderr?.setEncoding("utf8").on("data", (text: string) => (output.stderr += text));

  let received: NodeJS.Signals | undefined;
  const passOn = (signal: NodeJS.Signals): void => {
    received = signal;
    // Pulumi winds down only on SIGINT. On Windows, the console has already sent it.
    if (HAS_GROUPS && child.pid !== undefined && (child.exitCode ?? child.signalCode) === null)
      process.kill(-child.pid, "SIGINT");
  };
  for (const signal of SIGNALS) process.on(signal, passOn);
  try {
    const code = await new Promise((resolve, reject) => child.on("close", resolve).on("error", reject));
    if (received) throw new Interruption(received);
    return { isSuccess: code === 0, ...output };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    throw new Refusal("there is no `pulumi` on PATH: install the Pulumi CLI, or use `pulumi-preflight check`");
  } finally {
    for (const signal of SIGNALS) process.off(signal, passOn);
  }
}
