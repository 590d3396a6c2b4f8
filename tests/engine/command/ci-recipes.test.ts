// What docs/ci.md gives to copy.
import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { folderWith, JOB_RULE, jobYaml } from "../../support/command";
import { condaProgram } from "../../support/conda";
import { installedProject } from "../../support/installed";
import { CHECKOUT } from "../../support/offline/sandbox";

const page = readFileSync(join(CHECKOUT, "docs", "ci.md"), "utf8");
const [workflow, hooks] = [...page.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);
const hasMicromamba = spawnSync("micromamba", ["--version"]).status === 0;

(hasMicromamba ? test : test.skip)("actionlint accepts the workflow", () => {
  const linted = spawnSync(condaProgram("actionlint", "actionlint"), ["-"], { input: workflow, encoding: "utf8" });
  expect(linted).toMatchObject({ status: 0, stdout: "" });
});

test("the pre-commit hook stops a fault, and passes once it is mended", () => {
  const { folder } = folderWith({
    "package.json": "{}",
    "k8s/job.yaml": jobYaml(),
    "k8s/values.yaml": "replicas: 2\n",
  });
  symlinkSync(join(installedProject(), "node_modules"), join(folder, "node_modules"));
  const hook = () => spawnSync(parse(hooks).repos[0].hooks[0].entry, { cwd: folder, shell: true, encoding: "utf8" });
  expect(hook()).toMatchObject({ status: 1, stdout: expect.stringContaining(JOB_RULE) });
  writeFileSync(join(folder, "k8s", "job.yaml"), jobYaml("migrate", "Never"));
  expect(hook()).toMatchObject({ status: 0 });
});
