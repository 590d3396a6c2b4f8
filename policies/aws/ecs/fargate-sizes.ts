import type { Faults } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { oneOf } from "../../../core/wording";

/** The memory, in MiB, that Fargate offers with each number of CPU units. */
const MEMORY_BY_CPU = new Map([
  [256, { sizes: [512, 1024, 2048], words: "512, 1024 or 2048 MiB" }],
  [512, gibibytes(1, 4)],
  [1024, gibibytes(2, 8)],
  [2048, gibibytes(4, 16)],
  [4096, gibibytes(8, 30)],
  [8192, gibibytes(16, 60, 4)],
  [16384, gibibytes(32, 120, 8)],
]);
const LARGEST = { cpu: 16384, memory: 120 * 1024 };

function gibibytes(min: number, max: number, step = 1): { sizes: number[]; words: string } {
  return {
    sizes: Array.from({ length: (max - min) / step + 1 }, (_, index) => (min + index * step) * 1024),
    words: `${min * 1024} to ${max * 1024} MiB in steps of ${step * 1024}`,
  };
}

/** AWS adds larger sizes, so one above the table passes. */
export function fargateSize(cpu: Field<number>, memory: Field<number>): Faults {
  const units = cpu.number();
  if (units === undefined || units > LARGEST.cpu) return false;
  if (units === LARGEST.cpu && (memory.number() ?? 0) > LARGEST.memory) return false;
  const offered = MEMORY_BY_CPU.get(units);
  if (!offered) {
    const fix = `use ${oneOf([...MEMORY_BY_CPU.keys()].map(String))}.`;
    return { at: cpu, problem: "is not a size that Fargate offers.", fix };
  }
  const problem = `is not a size that Fargate offers with ${units} CPU units.`;
  return memory.isNot(...offered.sizes) && { at: memory, problem, fix: `use ${offered.words}, or change cpu.` };
}
