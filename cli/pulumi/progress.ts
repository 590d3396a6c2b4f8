import { count } from "../../core/wording";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MILLISECONDS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** One line on standard error that counts the resources so far. It shows only on a terminal. */
export class Progress {
  private resources = 0;
  private frame = 0;
  private readonly timer =
    process.stderr.isTTY && process.env.TERM !== "dumb"
      ? setInterval(() => this.draw(), FRAME_MILLISECONDS)
      : undefined;

  advance(): void {
    this.resources++;
  }

  stop(): void {
    clearInterval(this.timer);
    if (this.timer) process.stderr.write(CLEAR_LINE);
  }

  private draw(): void {
    process.stderr.write(
      `${CLEAR_LINE}${FRAMES.charAt(this.frame++ % FRAMES.length)} Previewing: ${count(this.resources, "resource")}`,
    );
  }
}
