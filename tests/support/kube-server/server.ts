// A throw-away etcd and kube-apiserver from conda-forge, on loopback. No controller runs, so workloads make no Pods.
import { type ChildProcess, spawn } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:https";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Minor } from "../../../core/values/kubernetes-version";
import { condaProgram } from "../conda";

const HOST = "127.0.0.1";
const TOKEN = "test-token";
const START_TIMEOUT_MS = 180_000;

export const ETCD = "etcd=3.4.16";

/** Pinned, so that generated tables do not change by themselves. conda-forge has no 1.26 to 1.28. */
const RELEASES: Readonly<Record<Minor, string>> = {
  21: "1.21.2",
  22: "1.22.4",
  25: "1.25.3",
  29: "1.29.4",
  31: "1.31.4",
  32: "1.32.3",
  33: "1.33.4",
  34: "1.34.3",
};

export interface Answer<Body> {
  readonly status: number;
  /** Parsed, if it is JSON. */
  readonly body: Body;
  /** The `Warning` headers. */
  readonly warnings: string[];
}

export interface KubeServer {
  readonly release: string;
  call<Body = unknown>(method: string, path: string, body?: unknown, contentType?: string): Promise<Answer<Body>>;
  stop(): Promise<void>;
}

/** Installs the server on first use. With `everything`, alpha and beta APIs and features are switched on as well. */
export async function startKubeServer(minor: Minor, { everything = false } = {}): Promise<KubeServer> {
  const release = RELEASES[minor];
  if (!release) throw new Error(`No release of 1.${minor} is pinned in scripts/kube-server.ts.`);
  const apiserver = condaProgram("kube-apiserver", `kubernetes-server=${release}`);
  const etcd = condaProgram("etcd", ETCD);
  const folder = mkdtempSync(join(tmpdir(), "preflight-kube-"));
  const [etcdPort, peerPort, port] = await freePorts();
  const [etcdUrl, peerUrl] = [`http://${HOST}:${etcdPort}`, `http://${HOST}:${peerPort}`];
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  writeFileSync(join(folder, "sa.key"), privateKey.export({ type: "pkcs1", format: "pem" }));
  writeFileSync(join(folder, "tokens.csv"), `${TOKEN},admin,admin,system:masters\n`);

  const log = openSync(join(folder, "log"), "a");
  const run = (program: string, flags: Record<string, string | number | boolean>): ChildProcess => {
    const words = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
    return spawn(program, words, { cwd: folder, stdio: ["ignore", log, log] });
  };
  const children = [
    run(etcd, {
      "data-dir": "data",
      "unsafe-no-fsync": true,
      "initial-cluster": `default=${peerUrl}`,
      "listen-client-urls": etcdUrl,
      "advertise-client-urls": etcdUrl,
      "listen-peer-urls": peerUrl,
      "initial-advertise-peer-urls": peerUrl,
    }),
    run(apiserver, {
      "etcd-servers": etcdUrl,
      "bind-address": HOST,
      "advertise-address": HOST,
      "secure-port": port,
      "endpoint-reconciler-type": "none",
      "cert-dir": "certs",
      "token-auth-file": "tokens.csv",
      "authorization-mode": "RBAC",
      "service-account-key-file": "sa.key",
      "service-account-signing-key-file": "sa.key",
      "service-account-issuer": `https://${HOST}`,
      "service-cluster-ip-range": "10.96.0.0/16",
      "allow-privileged": true,
      // It wants each namespace's default account, which only a controller makes.
      "disable-admission-plugins": "ServiceAccount",
      ...(everything && { "runtime-config": "api/all=true", "feature-gates": "AllAlpha=true,AllBeta=true" }),
    }),
  ];
  const exits = children.map((child) => once(child, "exit"));
  const stop = async (): Promise<void> => {
    for (const child of children) child.kill("SIGKILL");
    await Promise.all(exits);
    rmSync(folder, { recursive: true, force: true });
  };

  const deadline = Date.now() + START_TIMEOUT_MS;
  while (Date.now() < deadline && children.every((child) => child.exitCode === null)) {
    const call = await connect(folder, port);
    if (call) return { release, call, stop };
    await sleep(250);
  }
  const tail = readFileSync(join(folder, "log"), "utf8").slice(-2000);
  await stop();
  throw new Error(`kube-apiserver ${release} did not start:\n${tail}`);
}

async function freePorts(): Promise<[number, number, number]> {
  const servers = [0, 1, 2].map(() => createServer().listen(0, HOST));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports as [number, number, number];
}

/** Undefined until the server has written its certificate, is ready and has made the default namespace. */
async function connect(folder: string, port: number): Promise<KubeServer["call"] | undefined> {
  try {
    const call = client(port, new Agent({ keepAlive: true, ca: readFileSync(join(folder, "certs", "apiserver.crt")) }));
    const answers = [await call("GET", "/readyz"), await call("GET", "/api/v1/namespaces/default")];
    return answers.every(({ status }) => status === 200) ? call : undefined;
  } catch {
    return undefined;
  }
}

function client(port: number, agent: Agent): KubeServer["call"] {
  return <Body>(method: string, path: string, body?: unknown, contentType = "application/json") =>
    new Promise<Answer<Body>>((resolve, reject) => {
      const headers = { authorization: `Bearer ${TOKEN}`, "content-type": contentType };
      request({ host: HOST, port, agent, method, path, headers }, (response) => {
        const chunks: Buffer[] = [];
        response.on("error", reject);
        response.on("data", (chunk: Buffer) => chunks.push(chunk));
        response.on("end", () => {
          const text = Buffer.concat(chunks).toString();
          resolve({
            status: response.statusCode ?? 0,
            body: (text.startsWith("{") ? JSON.parse(text) : text) as Body,
            warnings: response.headersDistinct.warning ?? [],
          });
        });
      })
        .on("error", reject)
        .end(body === undefined ? undefined : JSON.stringify(body));
    });
}
