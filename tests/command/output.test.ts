// What `--output` does to the file that it names.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { folderWith, jobYaml, preflight } from "../support/command";
import { CHECKOUT } from "../support/offline/sandbox";

const PASSED = "Passed: 0 mandatory, 0 advisory in 1 resource from 1 file.\n";
const textIn = ({ folder }, name: string) => fs.readFileSync(join(folder, name), "utf8");

test.each([
  ["app.yaml", ["app.yaml"]],
  ["link", ["app.yaml"]],
  ["app.yaml", ["."]],
  ["patch.yaml", ["."]],
  ["list.json", ["."]],
  ["db.env", ["prod"]],
  ["levels", ["app.yaml", "--policy-pack-config", "levels"]],
])("-o %s is refused in a check of %j", async (output, args) => {
  const files = folderWith({
    "app.yaml": jobYaml(),
    "patch.yaml": "- op: remove\n  path: /spec\n",
    "list.json": Buffer.from('\ufeff{"apiVersion": "v1", "kind": "List", "items": []}', "utf16le"),
    levels: "{}",
    "db.env": "PASSWORD=hunter2\n",
    "prod/kustomization.yaml": "secretGenerator: [{ name: db, envs: [../db.env] }]",
  });
  fs.symlinkSync("app.yaml", join(files.folder, "link"));
  const before = textIn(files, output);
  expect(await preflight(["check", "-o", output, ...args], files)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is an input"),
  });
  expect(textIn(files, output)).toBe(before);
});

test("an earlier report in the folder is replaced, and keeps its mode and its link", async () => {
  const files = folderWith({ "app.yaml": jobYaml("urn:pulumi:apiVersion") });
  const [link, real] = [join(files.folder, "report.json"), join(files.folder, "real.json")];
  fs.symlinkSync("real.json", link);
  const check = () => preflight(["check", ".", "-f", "json", "-o", "report.json"], files);
  await preflight(["check", "app.yaml", "-f", "json", "-o", "report.json"], files);
  fs.chmodSync(real, 0o660);
  fs.writeFileSync(join(files.folder, "app.yaml"), jobYaml("web", "Never"));
  expect(await check()).toMatchObject({ code: 0 });
  expect(JSON.parse(textIn(files, "real.json"))).toMatchObject({ findings: [], errors: [] });
  expect([fs.readlinkSync(link), fs.statSync(real).mode & 0o777]).toEqual(["real.json", 0o660]);
});

test("a write that fails leaves no part of a report, and not the earlier one", async () => {
  const jobs = Array.from({ length: 20 }, (_, index) => jobYaml(`job-${index}`)).join("---\n");
  const files = folderWith({ "app.yaml": jobs, "report.txt": PASSED });
  for (const output of ["report.txt", "new.txt"]) {
    expect(await preflight(["check", "app.yaml", "-o", output], { ...files, fileBlocks: 2 })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("file too large"),
    });
  }
  expect(fs.readdirSync(files.folder).sort()).toEqual(["app.yaml", "report.txt"]);
  expect(textIn(files, "report.txt")).toBe("Nothing was checked (1 error).\n");
});

test("a killed run leaves no earlier report", async () => {
  const files = folderWith({ "report.txt": PASSED });
  // It waits for input that never ends.
  const child = spawn(join(CHECKOUT, "dist", "cli.js"), ["check", "-", "-o", "report.txt"], { cwd: files.folder });
  while (child.exitCode === null && textIn(files, "report.txt") === PASSED) await setTimeout(20);
  child.kill("SIGKILL");
  expect(await once(child, "close")).toEqual([null, "SIGKILL"]);
  expect(textIn(files, "report.txt")).toBe("Nothing was checked (1 error).\n");
});

test("standard output is not replaced under those who share it", () => {
  const files = folderWith({ "app.yaml": jobYaml("web", "Never"), log: "before\n" });
  const script = '{ "$0" check app.yaml -o /dev/stdout; echo after; } >> log';
  execFileSync("sh", ["-c", script, join(CHECKOUT, "dist", "cli.js")], { cwd: files.folder, stdio: "ignore" });
  expect(textIn(files, "log")).toBe(`before\n${PASSED}after\n`);
});

test("a named pipe takes the report as it is", async () => {
  const files = folderWith({ "app.yaml": jobYaml("web", "Never") });
  const pipe = join(files.folder, "pipe");
  execFileSync("mkfifo", [pipe]);
  const [text] = await Promise.all([
    fs.promises.readFile(pipe, "utf8"),
    preflight(["check", "app.yaml", "-o", "pipe"], files),
  ]);
  expect([text, fs.statSync(pipe).isFIFO()]).toEqual([PASSED, true]);
});
