// Previews each faulty example with the pack, then a mended one, and fails unless that is what a user would see.
import { styleText } from "node:util";
import { type FoundingExample, foundingExamples, previewExample } from "../tests/support/founding-examples";
import type { PolicyOutcome } from "../tests/support/offline/project";
import { Sandbox } from "../tests/support/offline/sandbox";

async function show(sandbox: Sandbox, example: FoundingExample, variant: "faulty" | "mended"): Promise<PolicyOutcome> {
  console.log(styleText("bold", `\n${variant === "faulty" ? example.title : "Mended, the same program passes"}`));
  console.log(styleText("dim", `examples/${example.name}/${variant}$ pulumi preview --policy-pack ../../..`));
  const color = process.stdout.isTTY && process.stdout.hasColors() ? "always" : "never";
  const outcome = await previewExample(sandbox, example, variant, "--color", color, "--suppress-progress");
  // The CLI warns about each stand-in on PATH, which says nothing about the example.
  const lines = `${outcome.stdout}${outcome.stderr}`.split("\n").filter((line) => !line.includes("from $PATH at"));
  console.log(lines.join("\n").trimEnd());
  return outcome;
}

async function demonstrate(sandbox: Sandbox): Promise<string[]> {
  const surprises: string[] = [];
  for (const example of foundingExamples) {
    const { code, findings, errors } = await show(sandbox, example, "faulty");
    const isFound = findings.some((one) => one.policyName === example.rule && one.enforcementLevel === example.level);
    const isStopped = code !== 0;
    if (!isFound || errors.length > 0 || isStopped !== (example.level === "mandatory")) {
      surprises.push(`${example.name} did not end with the ${example.level} finding of ${example.rule}.`);
    }
  }
  for (const example of foundingExamples.slice(-1)) {
    const { code, findings } = await show(sandbox, example, "mended");
    if (code !== 0 || findings.length > 0) surprises.push(`The mended ${example.name} did not pass.`);
  }
  return surprises;
}

async function main(): Promise<void> {
  console.log("This runs the real Pulumi CLI on a throw-away file backend, with stand-ins for the providers.");
  console.log("It needs no cloud account, and leaves your Pulumi login, stacks and credentials alone.");
  const sandbox = await Sandbox.start();
  const surprises = await demonstrate(sandbox).finally(() => sandbox.stop());
  if (surprises.length > 0) throw new Error(surprises.join("\n"));
  console.log(styleText("green", "\nAll five faults were reported at preview, and the mended program passed."));
}

main().catch((error: Error) => {
  console.error(styleText("red", `\n${error.message}`));
  process.exitCode = 1;
});
