import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { CHECKOUT } from "../../tests/support/offline/sandbox";
import { type Figure, median, RUNS } from "./figures";
import { service } from "./workloads";

const PARSE = 'require("yaml").parseAllDocuments(fs.readFileSync(process.argv[1], "utf8")).map((one) => one.toJS())';

function writeManifests(file: string, bytes: number): void {
  let text = "";
  for (let app = 0; text.length < bytes; app++) {
    for (const { inputs } of service(`app${app}`)) text += `---\n${stringify(inputs)}`;
  }
  writeFileSync(file, text);
}

/** With an empty environment: NODE_EXTRA_CA_CERTS alone would double the baseline, and flatter the ratio. */
function milliseconds(args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args, { cwd: CHECKOUT, stdio: "ignore", env: {} });
  return performance.now() - start;
}

function compare(what: string, file: string, baseline: string[], limit: number, runs: number): Figure {
  const pairs = Array.from({ length: runs }, () => ({
    ours: milliseconds(["dist/cli.js", "check", file]),
    base: milliseconds(baseline),
  }));
  const ours = median(pairs.map((pair) => pair.ours));
  const base = median(pairs.map((pair) => pair.base));
  return { what, value: ours / base, limit, detail: `${ours.toFixed(0)} / ${base.toFixed(0)} ms` };
}

export function* command(scratch: string): Generator<Figure> {
  const file = join(scratch, "manifests.yaml");
  writeManifests(file, 1);
  yield compare("`check` of one app, over `node -e 0`", file, ["-e", "0"], 5, RUNS * 4);
  writeManifests(file, 10e6);
  yield compare("`check` of 10 MB, over parsing it", file, ["-e", PARSE, file], 1.5, Math.min(RUNS, 3));
}
