import { connect } from "node:net";
import type { Finding } from "../core/session/finding";
import { type Greeting, HAND_OVER_VARIABLE, openAmong, OWN_FOLDER } from "../core/session/hand-over";

/** Greets the command, if one started this preview, and gives the way to hand it findings. */
export function linkToCommand(): (findings: readonly Finding[]) => void {
  const [, port, token] = /^(\d+):(.+)$/.exec(process.env[HAND_OVER_VARIABLE] ?? "") ?? [];
  if (!token) return () => {};
  // A command that is gone must not fail the preview, nor keep the pack alive.
  const socket = connect({ host: "127.0.0.1", port: Number(port), noDelay: true })
    .on("error", () => {})
    .unref();
  const send = (line: object): void => void socket.write(`${JSON.stringify(line)}\n`);
  send({ token, folder: OWN_FOLDER } satisfies Greeting);
  return (findings) => openAmong(findings).forEach(send);
}
