// Stands in for Pulumi Cloud on loopback: enough of it to publish a pack, and to require that pack in a preview.
import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { CHECKOUT } from "./offline/sandbox";

export const ORGANISATION = "acme";

export class Cloud {
  published?: { name: string; versionTag: string; policies: Record<string, unknown>[] };
  tarball?: Buffer;
  /** The organisation's settings for the pack. */
  policyConfig: object = {};
  /** What `pulumi stack export` would print. */
  state: object = { version: 3, deployment: {} };
  private readonly server = createServer(async (request, response) => {
    const answer = this.answer(request, await buffer(request));
    response.writeHead(answer === undefined ? 404 : 200);
    response.end(Buffer.isBuffer(answer) ? answer : JSON.stringify(answer ?? { code: 404, message: "Not found" }));
  });

  async start(): Promise<this> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  stop(): void {
    this.server.closeAllConnections();
    this.server.close();
  }

  /** Requires the last build without a publish, by putting it where the CLI keeps a pack that it has installed. */
  require(home: string): void {
    this.published = { name: "preflight", versionTag: "1.0.0", policies: [] };
    const folder = join(home, "policies", ORGANISATION, "pulumi-analyzer-preflight-v1.0.0");
    for (const part of ["PulumiPolicy.yaml", "package.json", "data", "dist"])
      cpSync(join(CHECKOUT, part), join(folder, part), { recursive: true });
  }

  get env(): NodeJS.ProcessEnv {
    return { PULUMI_BACKEND_URL: this.url, PULUMI_ACCESS_TOKEN: "stand-in" };
  }

  private get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  private answer({ method, url = "", headers }: IncomingMessage, body: Buffer): unknown {
    const path = url.split("?")[0] ?? "";
    const packLocation = `${this.url}/pack.tgz`;
    if (path === "/pack.tgz") {
      if (method === "PUT") this.tarball = body;
      return this.tarball;
    }
    if (path === "/api/user") return { githubLogin: ORGANISATION, organizations: [] };
    if (path.endsWith("/policypacks") && method === "POST") {
      this.published = JSON.parse(String(headers["content-encoding"] === "gzip" ? gunzipSync(body) : body));
      return { version: 1, uploadURI: packLocation };
    }
    if (/\/(preview|destroy)$/.test(path)) {
      const { name, versionTag } = this.published ?? {};
      return {
        updateID: "u1",
        requiredPolicies: [{ name, version: 1, versionTag, packLocation, config: this.policyConfig }],
      };
    }
    if (path.endsWith("/u1")) return { version: 1, token: "stand-in" };
    if (path.endsWith("/export")) return this.state;
    if (/\/(complete|batch|checkpoint)$/.test(path)) return {};
    const projectName = /^\/api\/stacks\/[^/]+\/([^/]+)\/dev$/.exec(path)?.[1];
    return projectName && { orgName: ORGANISATION, projectName, stackName: "dev" };
  }
}
