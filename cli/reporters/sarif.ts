import { isAbsolute, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Location, Log, Notification, ReportingDescriptor, Result } from "sarif";
import { messageOf } from "../../core/session/message";
import { catalogue } from "../catalogue";
import { packageVersion } from "../installation";
import { tally } from "../omissions";
import { type Entry, isAccepted, type Outcome, partsOf, type Problem, titleOf } from "../outcome";
import { byResource, describeUnchecked, toJson } from "./shared";

const LEVELS = { mandatory: "error", advisory: "warning" } as const;

export function sarif(outcome: Outcome): string {
  const entries = byResource(outcome).flat();
  const names = [...new Set(entries.map(({ rule }) => rule))];
  const toolExecutionNotifications: Notification[] = [
    ...outcome.problems.map((problem) => ({
      level: "error" as const,
      message: { text: problem.message },
      locations: problem.file === undefined ? [] : [locationOf(problem)],
    })),
    ...tally(outcome.omissions).map((unchecked) => ({
      level: "note" as const,
      message: { text: unlinked(`Not checked: ${describeUnchecked(unchecked)}.`) },
    })),
  ];
  return toJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "pulumi-preflight", version: packageVersion(), rules: names.map(descriptorOf) } },
        invocations: [{ executionSuccessful: outcome.problems.length === 0, toolExecutionNotifications }],
        results: entries.map((entry) => resultOf(entry, names.indexOf(entry.rule))),
      },
    ],
  } satisfies Log);
}

function descriptorOf(name: string): ReportingDescriptor {
  const rule = catalogue().get(name);
  if (!rule) return { id: name };
  return {
    id: name,
    shortDescription: { text: rule.summary },
    help: { text: rule.fix },
    helpUri: "source" in rule ? rule.source : undefined,
    defaultConfiguration: { level: LEVELS[rule.level] },
  };
}

function resultOf(entry: Entry, ruleIndex: number): Result {
  const { rule, check, source, level, resource, name, lines } = entry;
  return {
    ruleId: rule,
    ruleIndex,
    level: LEVELS[level],
    // Viewers show no logical location.
    message: { text: unlinked(`${resource.startsWith("urn:") ? name : titleOf(entry)}: ${messageOf(lines)}`) },
    locations: [{ ...locationOf(entry), logicalLocations: [{ name, fullyQualifiedName: resource, kind: "resource" }] }],
    suppressions: isAccepted(entry)
      ? [{ kind: "external", justification: messageOf(partsOf(entry, "acceptance")) }]
      : undefined,
    properties: { check, source },
  };
}

/** Viewers read [text](target) as a link. */
function unlinked(text: string): string {
  return text.replaceAll("](", "\\](");
}

function locationOf({ file, line = 1 }: Pick<Problem, "file" | "line">): Location {
  if (file === undefined) return {};
  const uri = isAbsolute(file) ? pathToFileURL(file).href : file.split(sep).map(encodeURIComponent).join("/");
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line } } };
}
