import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findPulumi } from "../../scripts/offline/executables";
import { install, packTarball } from "./installed";
import { installKustomizeTools } from "./kustomize";

/** Installs what the workers of one jest run share, before they could race to do so. */
export default function setUp(): void {
  const folder = mkdtempSync(join(tmpdir(), "preflight-run-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  findPulumi();
  installKustomizeTools();
  process.env.PREFLIGHT_TEST_RUN = folder;
  process.env.PREFLIGHT_TEST_INSTALL = install(folder, packTarball(folder));
}
