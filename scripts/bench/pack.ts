import { callsOf, measurePreview, type Usage, writeEmptyPack } from "../../tests/support/offline/pack-process";
import { CHECKOUT } from "../../tests/support/offline/sandbox";
import type { StackSpec } from "../../tests/support/stack-spec";
import { type Figure, median, RUNS } from "./figures";
import { largeDefinitions, platform } from "./workloads";

const medianUsage = (runs: Usage[]): Usage => ({
  seconds: median(runs.map(({ seconds }) => seconds)),
  megabytes: median(runs.map(({ megabytes }) => megabytes)),
});

/** Takes turns, so that a busy machine weighs on both packs alike. */
async function compare(spec: StackSpec, emptyPack: string): Promise<{ ours: Usage; empty: Usage }> {
  const calls = callsOf(spec);
  const ours: Usage[] = [];
  const empty: Usage[] = [];
  for (let run = 0; run < RUNS; run++) {
    ours.push(await measurePreview(CHECKOUT, calls));
    empty.push(await measurePreview(emptyPack, calls));
  }
  return { ours: medianUsage(ours), empty: medianUsage(empty) };
}

function ratios(what: string, usage: Usage, base: Usage, limits: [cpu: number, memory: number]): Figure[] {
  const detail = (unit: keyof Usage, digits: number): string =>
    `${usage[unit].toFixed(digits)} / ${base[unit].toFixed(digits)}`;
  return [
    {
      what: `CPU, ${what}`,
      value: usage.seconds / base.seconds,
      limit: limits[0],
      detail: `${detail("seconds", 2)} s`,
    },
    {
      what: `Memory, ${what}`,
      value: usage.megabytes / base.megabytes,
      limit: limits[1],
      detail: `${detail("megabytes", 0)} MB`,
    },
  ];
}

export async function* overhead(scratch: string): AsyncGenerator<Figure> {
  writeEmptyPack(scratch);
  const workloads: [string, StackSpec, number][] = [
    ["50 resources", platform(50), 1.2],
    ["1,000 resources", platform(1000), 1.3],
    ["large CRDs", largeDefinitions(), 1.3],
  ];
  for (const [name, spec, limit] of workloads) {
    const { ours, empty } = await compare(spec, scratch);
    yield* ratios(`${name}, over an empty pack`, ours, empty, [limit, 1.3]);
  }
}

/** What the pack's process uses beyond its start, which an empty stack measures. */
export async function* growth(): AsyncGenerator<Figure> {
  async function usageAt(size: number): Promise<Usage> {
    const calls = callsOf(platform(size));
    const runs: Usage[] = [];
    for (let run = 0; run < Math.min(RUNS, 3); run++) runs.push(await measurePreview(CHECKOUT, calls));
    return medianUsage(runs);
  }
  const start = await usageAt(0);
  const beyondStart = ({ seconds, megabytes }: Usage): Usage => ({
    seconds: seconds - start.seconds,
    megabytes: megabytes - start.megabytes,
  });
  const small = beyondStart(await usageAt(1000));
  yield* ratios("10,000 resources over 1,000", beyondStart(await usageAt(10_000)), small, [12, 12]);
}
