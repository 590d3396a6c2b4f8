import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { type Greeting, HAND_OVER_VARIABLE, type OpenFinding, OWN_FOLDER } from "../../core/session/hand-over";
import { parseJson } from "../readers/documents";

/** The command's end of core/hand-over.ts. It hears every copy of the pack that the preview runs. */
export class PackLink {
  private readonly token = randomUUID();
  private readonly received = new Map<Socket, string>();
  private readonly server = createServer((socket) => {
    this.received.set(socket, "");
    socket
      .setEncoding("utf8")
      .on("data", (text: string) => this.received.set(socket, this.received.get(socket) + text))
      // The engine ends a pack by killing it.
      .on("error", () => {});
  });

  /** Gives the variable that leads a pack here. */
  async open(): Promise<NodeJS.ProcessEnv> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return { [HAND_OVER_VARIABLE]: `${(this.server.address() as AddressInfo).port}:${this.token}` };
  }

  close(): void {
    this.server.close();
    for (const socket of this.received.keys()) socket.destroy();
  }

  get heard(): { hasOwnCopyRun: boolean; open: OpenFinding[] } {
    const copies = [...this.received.values()]
      .map((text) => text.split("\n").flatMap((line) => parseJson(line) ?? []) as [Greeting?, ...OpenFinding[]])
      .filter(([greeting]) => greeting?.token === this.token);
    return {
      hasOwnCopyRun: copies.some(([greeting]) => greeting?.folder === OWN_FOLDER),
      open: copies.flatMap(([, ...findings]) => findings),
    };
  }
}
