// A pack of one's own is served by its own copy of @pulumi/policy, not by the one that this package pins.
// A peer dependency would not bind every installer, and would keep the command out of a project with an older SDK.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import type { SemVer } from "semver";
import { semver } from "../core/libraries";

const PINNED = "1.21.0";
/** The object form of `reportViolation` came in 1.20.0. */
const isSupported = ({ major, minor }: SemVer): boolean => major === 1 && minor >= 20;

/** @param fault What is wrong with the SDK, in words that follow "which". */
export function unsupportedSdk(fault: string): Error {
  return new Error(
    `pulumi-preflight cannot run on this pack's @pulumi/policy, which ${fault}. ` +
      `Install @pulumi/policy@${PINNED} in the pack.`,
  );
}

/**
 * Stops a pack as it starts, so that it cannot be published either. An SDK that this cannot find, or a later one that
 * drops an internal, is refused where the internal is used.
 */
export function refuseUnsupportedSdk(): void {
  // Pulumi starts a pack in its own folder. Anywhere else the policies are only being read.
  const version = existsSync("PulumiPolicy.yaml") && semver().coerce(installedVersion());
  if (version && !isSupported(version)) throw unsupportedSdk(`is ${version.version}`);
}

function installedVersion(): string | undefined {
  try {
    return (createRequire(resolve("package.json"))("@pulumi/policy/package.json") as { version: string }).version;
  } catch {
    return undefined;
  }
}
