import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { install, INSTALLED_LINK, packTarball } from "./installed";
import setUpRun from "./run-setup";

export default function setUpEngineRun(): void {
  setUpRun();
  const folder = mkdtempSync(join(tmpdir(), "preflight-run-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  mkdirSync(dirname(INSTALLED_LINK), { recursive: true });
  rmSync(INSTALLED_LINK, { force: true });
  symlinkSync(install(folder, packTarball(folder)), INSTALLED_LINK);
}
