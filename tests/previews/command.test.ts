// The command's way through a real preview. tests/engine has its corners.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { JOB_RULE, preflight, reportOf } from "../support/command";
import { specProject, useSandbox } from "../support/engine";
import { faultyJob } from "../support/jobs";
import { jobSpec, object } from "../support/kubernetes";

const sandbox = useSandbox();

test("preview is the default command, passes a sound stack, and changes nothing", async () => {
  const project = await specProject(sandbox(), { resources: { web: object("batch/v1", "Job", { spec: jobSpec() }) } });
  const snapshot = async () => [
    readdirSync(project.folder),
    readFileSync(join(project.folder, "Pulumi.dev.yaml"), "utf8"),
    (await project.pulumi("stack", "export")).stdout,
  ];
  const before = await snapshot();
  expect(await preflight([], project)).toMatchObject({
    code: 0,
    stdout: "Passed: 0 mandatory, 0 advisory in 2 resources.\n",
  });
  expect(await snapshot()).toEqual(before);
});

test("a fault blocks until a baseline waives it", async () => {
  const project = await specProject(sandbox(), { resources: { migrate: faultyJob("migrate") } });
  expect(await reportOf(["preview"], project)).toMatchObject({ code: 1, found: [`mandatory ${JOB_RULE} migrate`] });
  expect(await preflight(["baseline"], project)).toMatchObject({ code: 0 });
  expect(await reportOf(["preview"], project)).toMatchObject({ code: 0, found: [`waived ${JOB_RULE} migrate`] });
});
