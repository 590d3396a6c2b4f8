// Writing files without losing any.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { inFile } from "./refusal";

/** A name in the temporary folder that nobody can have taken. */
export function scratchPath(name: string): string {
  return join(tmpdir(), `pulumi-preflight-${randomUUID()}-${name}`);
}

/** Runs a step with a private file of that content, and removes the file. */
export async function withScratchFile<T>(name: string, text: string, use: (file: string) => Promise<T>): Promise<T> {
  const file = scratchPath(name);
  try {
    inFile(file, () => fs.writeFileSync(file, text, { flag: "wx", mode: 0o600 }));
    return await use(file);
  } finally {
    fs.rmSync(file, { force: true });
  }
}

/** Where a write to the path lands, even through a link to a file that is not there yet. */
export function followLinks(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return path;
  return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** Replaces the file at once or not at all. It keeps its mode, its owner where that is allowed, and any link to it. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  inFile(path, () => {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    // A pipe or a device has no content to lose.
    if (old && !old.isFile()) return fs.writeFileSync(path, content);
    const file = followLinks(path);
    if (old) fs.accessSync(file, fs.constants.W_OK);
    const copy = join(dirname(file), `.pulumi-preflight-${randomUUID()}`);
    try {
      fs.writeFileSync(copy, content, { flag: "wx", mode: old?.mode, flush: true });
      if (old && process.getuid?.() === 0) fs.chownSync(copy, old.uid, old.gid);
      if (old) fs.chmodSync(copy, old.mode);
      fs.renameSync(copy, file);
    } finally {
      fs.rmSync(copy, { force: true });
    }
  });
}
