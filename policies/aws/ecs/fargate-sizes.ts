import type { Faults } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { oneOf } from "../../../core/wording";

/** The memory, in MiB, that Fargate offers with each number of CPU units. */
const MEMORY_BY_CPU = new Map([
  [256, [512, 1024, 2048]],
  [512, gibibytes(1, 4)],
  [1024, gibibytes(2, 8)],
  [2048, gibibytes(4, 16)],
  [4096, gibibytes(8, 30)],
  [8192, gibibytes(16, 60, 4)],
  [16384, gibibytes(32, 120, 8)],
]);
const LARGEST_CPU = Math.max(...MEMORY_BY_CPU.keys());

function gibibytes(min: number, max: number, step = 1): number[] {
  return Array.from({ length: (max - min) / step + 1 }, (_, index) => (min + index * step) * 1024);
}

/** AWS adds larger sizes, so one above the table passes. */
export function fargateSize(cpu: Field<number>, memory: Field<number>): Faults {
  const units = cpu.number();
  if (units === undefined || units > LARGEST_CPU) return false;
  const offered = MEMORY_BY_CPU.get(units);
  if (!offered) {
    return {
      at: cpu,
      problem: "is no size that Fargate offers.",
      fix: `use ${oneOf([...MEMORY_BY_CPU.keys()].map(String))}.`,
    };
  }
  const choices = offered.length > 4 ? [...offered.slice(0, 2), "…", offered.at(-1)] : offered;
  return (
    memory.isNot(...offered) && {
      at: memory,
      problem: `is no size that Fargate offers with ${units} CPU units.`,
      fix: `use one of ${choices.join(", ")} MiB, or change cpu.`,
    }
  );
}
