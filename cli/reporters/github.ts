// Workflow commands, which GitHub Actions shows as annotations.
import { printable } from "../../core/printable";
import { messageOf } from "../../core/session/message";
import { isAccepted, type Outcome, type Problem, titleOf } from "../outcome";
import { byResource, printableLines, summaryOf } from "./shared";

export function github(outcome: Outcome): string {
  const findings = byResource(outcome)
    .flat()
    .filter((entry) => !isAccepted(entry))
    .map((entry) =>
      command(entry.level === "mandatory" ? "error" : "warning", entry.rule, {
        ...entry,
        message: `${printable(titleOf(entry))}\n${messageOf(entry.lines)}`,
      }),
    );
  const problems = outcome.problems.map((problem) => command("error", "pulumi-preflight could not check", problem));
  return `${[...findings, ...problems, summaryOf(outcome)].join("\n")}\n`;
}

function command(name: string, title: string, { file, line, message }: Problem): string {
  const properties = Object.entries({ file, line, title })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${printable(String(value)).replace(/[%:,]/g, encodeURIComponent)}`);
  return `::${name} ${properties.join(",")}::${printableLines(message).replace(/[%\n]/g, encodeURIComponent)}`;
}
