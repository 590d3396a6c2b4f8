// The pack against a real API server, on sound objects with one edit each. ORACLE_SEED draws other edits.
import { groupBy } from "../../core/collections";
import type { Finding } from "../../core/session/finding";
import { type KubeServer, startKubeServer } from "../support/kube-server/server";
import { type Mutant, mutants } from "./mutations";
import { installedDefinition, seeds } from "./seeds";
import { asSent } from "./support/objects";
import { concurrently, Oracle } from "./support/oracle";
import { findingsOn, LOGICAL_NAME, MINOR } from "./support/pack";

const SEED = process.env.ORACLE_SEED ?? "1";
const OBJECTS = 6000;
const TIMEOUT_MS = 1_200_000;

interface Trial extends Mutant {
  readonly refusal?: string;
  readonly findings: Finding[];
}

const isRefused = ({ refusal }: Trial) => refusal !== undefined;
const isBlocked = ({ findings }: Trial) => findings.some(({ level }) => level === "mandatory");
const isMiss = (trial: Trial) => isRefused(trial) && trial.findings.length === 0;
const isWrongBlock = (trial: Trial) => isBlocked(trial) && !isRefused(trial);
const withFindings = ({ mutator, path, findings }: Trial) =>
  [`${mutator} at ${path}`, ...findings.map(({ rule, message }) => `${rule}: ${message}`)].join("\n");

let server: KubeServer;
let seedRefusals: (string | undefined)[];
let trials: Trial[];

beforeAll(async () => {
  const drawn = mutants(SEED, OBJECTS);
  server = await startKubeServer(MINOR);
  const oracle = new Oracle(server);
  await oracle.install(installedDefinition);
  seedRefusals = await concurrently(seeds, (object) => oracle.refusal(object));
  const refusals = await concurrently(drawn, ({ object }) => oracle.refusal(asSent(object, LOGICAL_NAME)));
  trials = drawn.map((mutant, index) => ({ ...mutant, refusal: refusals[index], findings: findingsOn(mutant.object) }));
  process.stdout.write(`${figures().join("\n")}\n`);
}, TIMEOUT_MS);
afterAll(() => server?.stop());

// Otherwise a finding that has nothing to do with the edit would count as a catch.
test("the server accepts every seed object, and the pack says nothing about any", () => {
  expect(seedRefusals.filter(Boolean)).toEqual([]);
  expect(seeds.flatMap(findingsOn).map(({ rule, message }) => `${rule}: ${message}`)).toEqual([]);
});

test("no rule throws", () => {
  const crashes = trials.filter(({ findings }) => findings.some(({ obstacle }) => obstacle === "crashed"));
  expect(crashes.map(withFindings)).toEqual([]);
});

test("the pack blocks nothing that the server accepts", () => {
  expect(trials.filter(isWrongBlock).map(withFindings)).toEqual([]);
});

test("the pack reports at least 95% of what the server refuses", () => {
  expect(1 - trials.filter(isMiss).length / trials.filter(isRefused).length).toBeGreaterThanOrEqual(0.95);
});

function figures(): string[] {
  const refused = trials.filter(isRefused);
  const accepted = trials.filter((trial) => !isRefused(trial));
  const misses = refused.filter(isMiss);
  const share = (count: number) => `${count} (${((100 * count) / refused.length).toFixed(1)}%)`;
  const kinds = [...groupBy(misses, ({ path }) => path.replace(/^(Pod|.*\.template)\.spec\./, "pod spec: "))];
  return [
    `Seed ${SEED}, kube-apiserver ${server.release}: ${trials.length} objects from ${seeds.length} sound ones`,
    `Refused: ${refused.length}`,
    `  reported: ${share(refused.length - misses.length)}`,
    `  blocked: ${share(refused.filter(isBlocked).length)}`,
    `Accepted: ${accepted.length}`,
    `  wrongly blocked: ${accepted.filter(isBlocked).length}`,
    `  with a finding: ${accepted.filter(({ findings }) => findings.length > 0).length}`,
    `Missed: ${misses.length}`,
    ...kinds
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([path, group]) => `  ${group.length} at ${path}, such as: ${group[0].refusal?.slice(0, 140)}`),
  ];
}
