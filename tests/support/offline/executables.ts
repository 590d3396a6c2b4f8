import { existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { condaProgram } from "../conda";

/** The file in `bin` that holds the process id of the pack that was started last. */
export const LAST_PACK_PID = "last-pack.pid";

function onPath(program: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

export function findPulumi(): string {
  const installed = onPath("pulumi");
  if (installed) return realpathSync(installed);
  if (onPath("micromamba")) return condaProgram("pulumi", "pulumi-core");
  throw new Error(
    "The Pulumi CLI is needed. Install it (https://www.pulumi.com/docs/install/), or install micromamba, " +
      "and it will be taken from conda-forge.",
  );
}

/** Fills a folder for the front of PATH with `pulumi`, and with stand-ins for what an offline run lacks. */
export function installExecutables(bin: string): void {
  mkdirSync(bin);
  const script = (name: string, body: string): void =>
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  const pulumi = findPulumi();
  symlinkSync(pulumi, join(bin, "pulumi"));

  // @pulumi/eks 2 asks these two for their versions, even in a preview.
  script("aws", "echo aws-cli/2.17.0");
  script("kubectl", `echo '{"clientVersion":{"gitVersion":"v1.34.0"}}'`);

  if (existsSync(join(dirname(pulumi), "pulumi-language-nodejs"))) return;
  const host = join(__dirname, "language-host.ts");
  const sdkCommand = (name: string): string =>
    `exec node "$(node -p 'require.resolve("@pulumi/pulumi/cmd/${name}")')" "$@"`;
  script("pulumi-language-nodejs", `exec node --require "${require.resolve("tsx/cjs")}" "${host}" "$@"`);
  script("pulumi-analyzer-policy", `echo $$ > "${join(bin, LAST_PACK_PID)}"\n${sdkCommand("run-policy-pack")}`);
  script("pulumi-resource-pulumi-nodejs", sdkCommand("dynamic-provider"));
}
