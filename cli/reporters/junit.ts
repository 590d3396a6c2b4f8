import { messageOf } from "../../core/session/message";
import { tally, type Unchecked } from "../omissions";
import { describeProblem, type Entry, fileAndLine, type Outcome, type Problem, standingOf, titleOf } from "../outcome";
import { byResource, describeUnchecked, printableLines } from "./shared";

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\n": "&#10;",
};

/** A test case for each finding: failed if it blocks, and otherwise skipped, so that it shows but fails no build. */
export function junit(outcome: Outcome): string {
  const entries = byResource(outcome).flat();
  const cases = [...entries.map(findingCase), ...outcome.problems.map(problemCase)];
  // Some CI servers fail a build whose report has no test.
  if (cases.length === 0) cases.push(element("testcase", { classname: "pulumi-preflight", name: "no findings" }));
  const unchecked = tally(outcome.omissions);
  cases.push(...unchecked.map(uncheckedCase));
  const failures = entries.filter((entry) => standingOf(entry) === "mandatory").length;
  const totals = {
    name: "pulumi-preflight",
    tests: cases.length,
    failures,
    errors: outcome.problems.length,
    skipped: entries.length - failures + unchecked.length,
  };
  const suite = element("testsuite", totals, `\n${cases.map((one) => `    ${one}\n`).join("")}  `);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("testsuites", totals, `\n  ${suite}\n`)}\n`;
}

function findingCase(entry: Entry): string {
  const { rule, path, lines, file, line } = entry;
  const message = messageOf(lines);
  const details = escape(line === undefined ? message : `${fileAndLine(entry)}\n${message}`);
  const headline = { message: lines[0]?.text };
  const verdict =
    standingOf(entry) === "mandatory"
      ? element("failure", { ...headline, type: rule }, details)
      : element("skipped", headline, details);
  return element("testcase", { classname: titleOf(entry), name: `${rule} ${path}`.trim(), file, line }, verdict);
}

function problemCase(problem: Problem): string {
  const error = element("error", { message: describeProblem(problem) });
  return element("testcase", { classname: "pulumi-preflight", name: problem.file ?? "run" }, error);
}

function uncheckedCase(unchecked: Unchecked): string {
  const skipped = element("skipped", { message: `Not checked: ${describeUnchecked(unchecked)}` });
  return element("testcase", { classname: "pulumi-preflight", name: `not checked: ${unchecked.kind}` }, skipped);
}

function element(name: string, attributes: Record<string, string | number | undefined>, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escape(String(value))}"`,
  );
  return `<${name}${written.join("")}>${content}</${name}>`;
}

/** XML 1.0 has no way to write most control characters, a lone surrogate, U+FFFE or U+FFFF. */
function escape(text: string): string {
  return printableLines(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"\n]/g, (character) => ENTITIES[character] ?? character);
}
