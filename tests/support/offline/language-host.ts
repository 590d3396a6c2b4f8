// Stands in for `pulumi-language-nodejs`, which conda-forge's CLI lacks. It runs the program with the real SDK.
import { LanguageRuntimeService } from "@pulumi/pulumi/proto/language_grpc_pb";
import { GetRequiredPluginsResponse, type RunRequest, RunResponse } from "@pulumi/pulumi/proto/language_pb";
import { PluginInfo } from "@pulumi/pulumi/proto/plugin_pb";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { serve } from "./grpc";

const ALREADY_LOGGED = 32;

async function run(request: RunRequest): Promise<RunResponse> {
  const flags = {
    monitor: request.getMonitorAddress(),
    engine: process.argv.at(-1),
    organization: request.getOrganization(),
    project: request.getProject(),
    stack: request.getStack(),
    pwd: request.getPwd(),
    parallel: request.getParallel(),
  };
  const args = [
    require.resolve("@pulumi/pulumi/cmd/run"),
    ...Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]),
    ...(request.getDryrun() ? ["--dry-run"] : []),
    request.getProgram(),
  ];
  const env = {
    ...process.env,
    PULUMI_CONFIG: JSON.stringify(Object.fromEntries(request.getConfigMap().toArray())),
    PULUMI_NODEJS_TYPESCRIPT: String(existsSync(join(request.getPwd(), "index.ts"))),
  };
  const [code] = await once(spawn(process.execPath, args, { env, stdio: "inherit" }), "exit");
  if (code === 0) return new RunResponse();
  return code === ALREADY_LOGGED ? new RunResponse().setBail(true) : new RunResponse().setError(`exit code ${code}`);
}

void serve(LanguageRuntimeService, {
  getPluginInfo: () => new PluginInfo(),
  getRequiredPlugins: () => new GetRequiredPluginsResponse(),
  run,
}).then(({ port }) => console.log(port));
