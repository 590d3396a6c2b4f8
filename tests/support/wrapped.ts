// Puts a script in front of the real Pulumi CLI, to act as a release or a machine that cannot be had here.
import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { folderWith } from "./command";
import { findPulumi } from "./offline/executables";

/** @param script JavaScript that has `args`, and `real(args, env)`, which runs the CLI and gives its exit code. */
export function wrapped(
  { folder, env }: { folder: string; env: NodeJS.ProcessEnv },
  script: string,
): { folder: string; env: NodeJS.ProcessEnv } {
  const bin = folderWith({
    pulumi: `#!${process.execPath}
const fs = require("node:fs");
const args = process.argv.slice(2);
const real = (list, env) => require("node:child_process").spawnSync(${JSON.stringify(findPulumi())}, list, { env, stdio: "inherit" }).status;
process.exitCode = (() => { ${script} })();`,
  }).folder;
  chmodSync(join(bin, "pulumi"), 0o755);
  return { folder, env: { ...env, PATH: `${bin}${delimiter}${env.PATH}` } };
}
