import { tally } from "../omissions";
import { countsOf, type Outcome } from "../outcome";
import { byResource, toJson } from "./shared";

export function json(outcome: Outcome): string {
  const { problems, resources, files, skippedFiles } = outcome;
  return toJson({
    findings: byResource(outcome)
      .flat()
      .map(({ rule, level, resource, path, message, ...rest }) => ({ rule, level, resource, path, message, ...rest })),
    errors: problems,
    summary: { ...countsOf(outcome), resources, files, skippedFiles, unchecked: tally(outcome.omissions) },
  });
}
