// Users on a current Node get the newest @pulumi/pulumi. The other tests run the last one that supports Node 20.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { commandIn, reportOf } from "../support/command";
import { condaProgram } from "../support/conda";
import { specProject, summarise, useSandbox } from "../support/engine";
import { install, packTarball } from "../support/installed";
import { Project } from "../support/offline/project";
import { scratchFolder } from "../support/scratch";
import { DEFAULT_FINDINGS, faultyStack } from "./faulty-stack";

const sandbox = useSandbox();

test("on Node 22 with the newest @pulumi/pulumi, the pack and the command find what they do on Node 20", async () => {
  const node = dirname(condaProgram("node", "nodejs=22"));
  const onNode22 = (env) => ({ ...env, PATH: `${node}${delimiter}${env.PATH}` });
  const folder = scratchFolder();
  const ask = (program, ...args) =>
    execFileSync(program, args, { cwd: folder, env: onNode22(process.env), encoding: "utf8" }).trim();
  // Asking also refreshes npm's cache, which the install prefers.
  const newest = ask("npm", "view", "@pulumi/pulumi", "version");
  const consumer = install(folder, packTarball(folder), onNode22(process.env));
  const modules = join(consumer, "node_modules");
  expect(ask("node", "--version")).toMatch(/^v22\./);
  expect(JSON.parse(readFileSync(join(modules, "@pulumi/pulumi/package.json"), "utf8")).version).toBe(newest);

  const made = await specProject(sandbox(), faultyStack);
  const project = new Project(made.folder, onNode22(made.env));
  const ofPack = await project.withEvents("preview", "--policy-pack", join(modules, "pulumi-preflight"));
  expect(summarise(ofPack)).toEqual(DEFAULT_FINDINGS);
  const { found } = await reportOf(["preview"], { ...project, command: commandIn(consumer) });
  expect(found.sort()).toEqual(DEFAULT_FINDINGS);
});
