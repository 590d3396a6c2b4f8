import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const parent = realpathSync(mkdtempSync(join(tmpdir(), "preflight-scratch-")));
afterAll(() => rmSync(parent, { recursive: true, force: true }));

/** A new folder, removed once the test file has run. */
export function scratchFolder(): string {
  return mkdtempSync(join(parent, "files-"));
}
