import { messageOf } from "../../core/session/message";
import { tally } from "../omissions";
import { countsOf, type Entry, type Outcome } from "../outcome";
import { byResource, toJson } from "./shared";

export function json(outcome: Outcome): string {
  const { problems, resources, files, skippedFiles } = outcome;
  return toJson({
    findings: byResource(outcome).flat().map(findingOf),
    errors: problems,
    summary: { ...countsOf(outcome), resources, files, skippedFiles, unchecked: tally(outcome.omissions) },
  });
}

function findingOf(entry: Entry): object {
  const { rule, check, level, resource, path, lines, ...rest } = entry;
  return { rule, check, level, resource, path, message: messageOf(lines), ...rest, finding: undefined };
}
