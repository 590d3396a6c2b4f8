import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "./offline/sandbox";

/** Leads the workers of a jest run to the project that its setup made. */
export const INSTALLED_LINK = join(CHECKOUT, "node_modules", ".cache", "installed-project");

/** Installs a package specifier into a new project under `parent`, and returns that project's folder. */
export function install(parent: string, specifier: string, env = process.env): string {
  const folder = mkdtempSync(join(parent, "consumer-"));
  writeFileSync(join(folder, "package.json"), '{"name":"consumer","version":"1.0.0"}\n');
  execFileSync("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", specifier], {
    cwd: folder,
    env,
    stdio: "pipe",
  });
  return folder;
}

/** Packs the last build under `parent`, and returns the tarball's path. */
export function packTarball(parent: string): string {
  const folder = mkdtempSync(join(parent, "pack-"));
  execFileSync("npm", ["pack", "--ignore-scripts", "--pack-destination", folder], { cwd: CHECKOUT, stdio: "pipe" });
  return join(folder, readdirSync(folder)[0] as string);
}

/** A project outside the checkout that has installed `npm pack`'s tarball of the last build. */
export function installedProject(): string {
  return readlinkSync(INSTALLED_LINK);
}

export function installedPackage(): string {
  return join(installedProject(), "node_modules", "pulumi-preflight");
}

/** Copies the checkout's own files into a folder, for a test that would rebuild `dist/` under the others. */
export function copyOfCheckout(copy: string): string {
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  for (const file of execFileSync("git", list, { cwd: CHECKOUT, encoding: "utf8" }).split("\0")) {
    if (file && existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(copy, file));
  }
  return copy;
}
