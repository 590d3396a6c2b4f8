import { InvalidArgumentError, Option } from "commander";
import { dayOf, readDay } from "../core/session/waivers/waiver";
import { type Minor, parseTypedMinor } from "../core/values/kubernetes-version";

export function formatOption(formats: readonly string[]): Option {
  return new Option("-f, --format <format>", "the form of the report").choices(formats).default("pretty");
}

export const outputOption = new Option("-o, --output <file>", "write the report to a file");
export const policyConfigOption = new Option(
  "--policy-pack-config <file>",
  "levels, options and waivers by rule, in Pulumi's JSON form",
);
export const stackConfigOption = new Option(
  "--config-file <file>",
  "a Pulumi.STACK.yaml file to take the preflight: settings and waivers from",
);
export const versionOption = new Option(
  "--kubernetes-version <version>",
  "judge against this version, such as 1.34",
).argParser(parseVersion);
export const reasonOption = new Option("--reason <text>", "the reason to write in each waiver").argParser(parseReason);
export const expiresOption = new Option("--expires <date>", "the last day of each waiver, as YYYY-MM-DD").argParser(
  parseLastDay,
);

function parseVersion(text: string): Minor {
  const minor = parseTypedMinor(text);
  if (minor === undefined) throw new InvalidArgumentError("Write it like 1.34.");
  return minor;
}

function parseReason(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("A waiver needs a reason.");
  return text.trim().replace(/\s+/g, " ");
}

function parseLastDay(text: string): string {
  const day = readDay(text.trim());
  if (day === undefined) throw new InvalidArgumentError("Write it as YYYY-MM-DD.");
  if (day < dayOf(new Date())) throw new InvalidArgumentError("That day is over.");
  return day;
}
