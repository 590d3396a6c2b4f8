import { describeProblem, exitCodeOf, failedOutcome, type Outcome } from "../outcome";
import { Interruption, problemOf } from "../refusal";
import { github } from "./github";
import { json } from "./json";
import { junit } from "./junit";
import { pretty } from "./pretty";
import { claimReportFile } from "./report-file";
import { sarif } from "./sarif";
import { summaryOf } from "./shared";

export const REPORTERS = { pretty, json, sarif, junit, github };

export interface ReportOptions {
  readonly format: keyof typeof REPORTERS;
  readonly output?: string;
}

const UNFINISHED = failedOutcome({ message: "the run that was to write this report did not finish" });

/**
 * Writes a report even when the run fails, since CI reads the file either way. Gives the exit code.
 * @param inputs The paths that the user gave the run to read.
 */
export async function report(
  { format, output }: ReportOptions,
  inputs: readonly (string | undefined)[],
  run: () => Promise<Outcome>,
): Promise<number> {
  const render = (outcome: Outcome): string => REPORTERS[format](outcome);
  const write =
    output === undefined || output === "-" ? undefined : claimReportFile(output, inputs, render(UNFINISHED));
  const outcome = await run().catch((error: unknown) => {
    if (error instanceof Interruption) throw error;
    return failedOutcome(problemOf(error));
  });
  for (const problem of outcome.problems) console.error(`error: ${describeProblem(problem)}`);
  if (write) {
    write(render(outcome));
    console.error(summaryOf(outcome));
  } else {
    process.stdout.write(REPORTERS[format](outcome, process.stdout));
  }
  return exitCodeOf(outcome);
}
