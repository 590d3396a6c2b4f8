#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { baseline, type BaselineOptions } from "./commands/baseline";
import { check, type CheckOptions } from "./commands/check";
import { explain } from "./commands/explain";
import { preview, type PreviewOptions } from "./commands/preview";
import { listRules } from "./commands/rules";
import { packageVersion } from "./installation";
import * as option from "./options";
import { describeProblem, EXIT } from "./outcome";
import { filesOf, type PulumiArguments, readPulumiArguments } from "./pulumi/arguments";
import { Interruption, problemOf, Refusal } from "./refusal";
import { report, REPORTERS, type ReportOptions } from "./reporters";

const PASS_THROUGH = "[options] [-- pulumi arguments]";
const reportFormat = option.formatOption(Object.keys(REPORTERS));

const program = new Command("pulumi-preflight")
  .description("Finds the EKS, AWS and Kubernetes mistakes that would fail a deploy.")
  .version(packageVersion())
  .addHelpText("afterAll", "\nExit codes: 0 when nothing blocks, 1 when something does, 2 when it could not check.")
  .exitOverride();

program
  .command("preview", { isDefault: true })
  .description("run `pulumi preview` with the pack, and add the checks that need the state (the default)")
  .usage(PASS_THROUGH)
  .argument("[pulumi...]")
  .addOption(reportFormat)
  .addOption(option.outputOption)
  .addOption(option.policyConfigOption)
  .action(async (args: string[], options: PreviewOptions & ReportOptions) => {
    const pulumi = passedOn(args);
    const inputs = [options.policyPackConfig, ...filesOf(pulumi)];
    process.exitCode = await report(options, inputs, () => preview(pulumi, options));
  });

program
  .command("check")
  .description("check manifests, `pulumi preview --json` and `pulumi stack export`, with no Pulumi and no network")
  .argument("<paths...>", "files, folders, or - for standard input")
  .addOption(reportFormat)
  .addOption(option.outputOption)
  .addOption(option.versionOption)
  .addOption(option.stackConfigOption)
  .addOption(option.policyConfigOption)
  .action(async (paths: string[], options: CheckOptions & ReportOptions) => {
    const inputs = [...paths, options.configFile, options.policyPackConfig];
    process.exitCode = await report(options, inputs, () => check(paths, options));
  });

program
  .command("baseline")
  .description("write waivers for today's findings into the stack's config")
  .usage(PASS_THROUGH)
  .argument("[pulumi...]")
  .addOption(option.reasonOption)
  .addOption(option.expiresOption)
  .addOption(option.policyConfigOption)
  .action(async (args: string[], options: BaselineOptions) => {
    process.exitCode = await baseline(passedOn(args), options);
  });

program
  .command("rules")
  .description("list the rules")
  .addOption(option.formatOption(["pretty", "json"]))
  .action(({ format }: { format: "pretty" | "json" }) => void process.stdout.write(listRules(format)));

program
  .command("explain")
  .description("print a rule's page")
  .argument("<rule>")
  .action((rule: string) => void process.stdout.write(explain(rule)));

/** Only what follows `--` is for Pulumi, so that a misspelt command starts no preview. */
function passedOn(args: readonly string[]): PulumiArguments {
  const afterDashes = process.argv.includes("--") ? process.argv.length - process.argv.indexOf("--") - 1 : 0;
  if (args.length > afterDashes)
    throw new Refusal(`unknown command or argument '${args[0]}'. Pulumi's arguments go after --; see --help`);
  return readPulumiArguments(args, process.env);
}

function exitCodeFor(error: unknown): number {
  if (error instanceof Interruption) return error.exitCode;
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.passed : EXIT.unchecked;
  console.error(`error: ${describeProblem(problemOf(error))}`);
  return EXIT.unchecked;
}

// A reader that has seen enough, such as `head`, changes no verdict.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exitCode = exitCodeFor(error);
});
program.parseAsync().catch((error: unknown) => (process.exitCode = exitCodeFor(error)));
