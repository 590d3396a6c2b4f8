import { closeSync, openSync, readSync, realpathSync, rmSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { scratchPath } from "../files";
import { parseJson } from "../readers/documents";
import { type Fields, isFields } from "../readers/text";

const POLL_MILLISECONDS = 50;
const CHUNK_BYTES = 1 << 20;

/**
 * Follows the engine's event log, which holds secrets in clear. Its file loses its name while it is still empty, and
 * Pulumi opens it through a descriptor, so that no way of ending the run leaves it behind.
 */
export class EventLog {
  private readonly file = scratchPath("events.jsonl");
  private readonly descriptor = openSync(this.file, "wx+", 0o600);
  /** What to give Pulumi as `--event-log`, and the descriptor that it must then inherit as its number 3. */
  readonly access = this.hide();
  private readonly timer = setInterval(() => this.read(), POLL_MILLISECONDS);
  private readonly chunk = Buffer.alloc(CHUNK_BYTES);
  private readonly decoder = new StringDecoder();
  private position = 0;
  private unfinished = "";

  constructor(private readonly onEvent: (event: Fields) => void) {}

  close(): void {
    clearInterval(this.timer);
    try {
      this.read();
    } finally {
      closeSync(this.descriptor);
      rmSync(this.file, { force: true });
    }
  }

  private hide(): { path: string; inherited?: number } {
    // Windows has no way to open a file that has no name.
    if (process.platform === "win32") return { path: this.file };
    rmSync(this.file);
    // Our own descriptor also serves a Pulumi that a wrapper starts, as npm's does, which passes none on.
    if (process.platform === "linux") return { path: `${realpathSync("/proc/self")}/fd/${this.descriptor}` };
    return { path: "/dev/fd/3", inherited: this.descriptor };
  }

  private read(): void {
    for (let size; (size = readSync(this.descriptor, this.chunk, { position: this.position })) > 0;) {
      this.position += size;
      const lines = (this.unfinished + this.decoder.write(this.chunk.subarray(0, size))).split("\n");
      this.unfinished = lines.pop() ?? "";
      for (const event of lines.map(parseJson).filter(isFields)) this.onEvent(event);
    }
  }
}
