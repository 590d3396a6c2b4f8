import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { installExecutables } from "./executables";
import type { Listener } from "./grpc";
import { Project } from "./project";
import { STAND_IN_PACKAGES, startProviders } from "./providers";
import { succeeded } from "./run";

export const CHECKOUT = join(__dirname, "..", "..", "..");

/** The real Pulumi CLI with a throw-away home and file backend, stand-in providers, and none of the user's credentials. */
export class Sandbox {
  readonly env: NodeJS.ProcessEnv;
  private projects = 0;

  private constructor(
    readonly folder: string,
    private readonly providers: Listener,
  ) {
    const inherited = Object.entries(process.env).filter(([name]) => !/^(AWS_|PULUMI_|LINODE_|NODE_PATH)/.test(name));
    this.env = {
      ...Object.fromEntries(inherited),
      PATH: `${join(folder, "bin")}${delimiter}${process.env.PATH}`,
      AWS_EC2_METADATA_DISABLED: "true",
      CHECKPOINT_DISABLE: "1",
      KUBECONFIG: join(folder, "no-kubeconfig"),
      PULUMI_BACKEND_URL: `file://${folder}`,
      PULUMI_CONFIG_PASSPHRASE: "test",
      PULUMI_DEBUG_PROVIDERS: STAND_IN_PACKAGES.map((name) => `${name}:${providers.port}`).join(),
      PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "true",
      PULUMI_HOME: join(folder, "home"),
      PULUMI_NODEJS_TRANSPILE_ONLY: "true",
      PULUMI_SKIP_UPDATE_CHECK: "true",
    };
  }

  static async start(): Promise<Sandbox> {
    const folder = mkdtempSync(join(tmpdir(), "preflight-"));
    installExecutables(join(folder, "bin"));
    symlinkSync(join(CHECKOUT, "node_modules"), join(folder, "node_modules"));
    return new Sandbox(folder, await startProviders());
  }

  /** A new project, from a folder to copy or from files by name. Its programs can import the checkout's packages. */
  async project(source: string | Readonly<Record<string, string>>): Promise<Project> {
    const folder = join(this.folder, `project${++this.projects}`);
    mkdirSync(folder);
    writeFileSync(join(folder, "Pulumi.yaml"), `name: ${basename(folder)}\nruntime: nodejs\n`);
    writeFileSync(join(folder, "package.json"), "{}\n");
    if (typeof source === "string") cpSync(source, folder, { recursive: true });
    else for (const [name, text] of Object.entries(source)) writeFileSync(join(folder, name), text);
    const state = mkdtempSync(join(this.folder, "state-"));
    const project = new Project(folder, { ...this.env, PULUMI_BACKEND_URL: `file://${state}` });
    succeeded(await project.pulumi("stack", "init", "dev"));
    return project;
  }

  stop(): void {
    this.providers.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
