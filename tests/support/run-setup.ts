import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installKustomizeTools } from "./kustomize";
import { findPulumi } from "./offline/executables";

/** Makes what the workers of one jest run share, before they could race to do so. */
export default function setUpRun(): string {
  const folder = mkdtempSync(join(tmpdir(), "preflight-run-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  findPulumi();
  installKustomizeTools();
  return (process.env.PREFLIGHT_TEST_RUN = folder);
}
