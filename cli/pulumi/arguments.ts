// Reads the arguments for `pulumi preview` as Pulumi does: from PULUMI_OPTION_* variables first, then from flags.
import { resolve } from "node:path";
import { append } from "../../core/collections";
import { Refusal } from "../refusal";

export interface PulumiArguments {
  /** The arguments that go to Pulumi as they are. */
  readonly others: readonly string[];
  /** The folder that Pulumi works in. */
  readonly cwd: string;
  readonly stack?: string;
  readonly configFile?: string;
  /** A file that only its variable names. That stays a variable, since a CLI before 3.208 must go on ignoring it. */
  readonly configFileVariable?: string;
  readonly policyPacks: readonly string[];
  readonly policyPackConfigs: readonly string[];
  readonly targets: Selection;
  readonly excludes: Selection;
}

export interface Selection {
  readonly urns: readonly string[];
  readonly withDependents: boolean;
}

export const OPTION_PREFIX = "PULUMI_OPTION_";

/** The flags with a value that the command sets itself, and the switches. */
const TAKEN = ["cwd", "stack", "config-file", "policy-pack", "policy-pack-config", "event-log", "color"];
const TAKEN_SWITCHES = ["json", "show-sames", "non-interactive"];
/** Every short flag that takes a value. The rest, `-r` among them, take one only after `=`. */
const SHORT: Readonly<Record<string, string>> = {
  C: "cwd",
  s: "stack",
  c: "config",
  m: "message",
  p: "parallel",
  t: "target",
  v: "verbose",
  x: "exclude",
};
/** The value of one of these may look like a flag. */
const WITH_VALUE = new Set([...TAKEN, ...Object.values(SHORT), "target-replace"]);

export function readPulumiArguments(args: readonly string[], env: NodeJS.ProcessEnv): PulumiArguments {
  const { typed, others } = splitFlags(args);
  if (typed.has("event-log")) throw new Refusal("--event-log cannot be passed on: the command uses it itself");
  const all = (flag: string): string[] => [env[variableOf(flag)] ?? [], typed.get(flag) ?? []].flat();
  const last = (flag: string): string | undefined => all(flag).at(-1) || undefined;
  // A variable lists its URNs as CSV, and a flag gives one.
  const urns = (flag: string): string[] => [...readCsv(env[variableOf(flag)] ?? ""), ...(typed.get(flag) ?? [])];
  const isOn = (flag: string): boolean => /^(?:true|t|1)$/i.test(last(flag) ?? "");
  return {
    others,
    cwd: resolve(last("cwd") ?? "."),
    stack: last("stack"),
    configFile: typed.get("config-file")?.at(-1),
    configFileVariable: typed.has("config-file") ? undefined : last("config-file"),
    policyPacks: all("policy-pack").flatMap(readCsv),
    policyPackConfigs: all("policy-pack-config").flatMap(readCsv),
    targets: { urns: [...urns("target"), ...urns("target-replace")], withDependents: isOn("target-dependents") },
    excludes: { urns: urns("exclude"), withDependents: isOn("exclude-dependents") },
  };
}

export function variableOf(flag: string): string {
  return OPTION_PREFIX + flag.toUpperCase().replaceAll("-", "_");
}

/** The variables that a preview must not see, since the command sets their flags or, for `--output`, its rival. */
export const OVERRIDDEN_VARIABLES = [...TAKEN, ...TAKEN_SWITCHES, "output"]
  .filter((flag) => flag !== "config-file")
  .map(variableOf);

/** The flags that name the stack to any Pulumi command. */
export function stackFlags({ cwd, stack }: PulumiArguments): string[] {
  return ["--non-interactive", "--color=never", `--cwd=${cwd}`, ...(stack ? [`--stack=${stack}`] : [])];
}

/** The same, for a command that reads the stack's config. */
export function configFlags(pulumi: PulumiArguments): string[] {
  return [...stackFlags(pulumi), ...(pulumi.configFile ? [`--config-file=${pulumi.configFile}`] : [])];
}

/** The stack's config file, if the user names one. */
export function namedConfigFile({ cwd, configFile, configFileVariable }: PulumiArguments): string | undefined {
  const file = configFile || configFileVariable;
  return file && resolve(cwd, file);
}

export function filesOf(pulumi: PulumiArguments): (string | undefined)[] {
  return [namedConfigFile(pulumi), ...pulumi.policyPackConfigs.map((file) => resolve(pulumi.cwd, file))];
}

function splitFlags(args: readonly string[]): { typed: Map<string, string[]>; others: string[] } {
  const typed = new Map<string, string[]>();
  const others: string[] = [];
  const queue = [...args];
  for (let arg; (arg = queue.shift()) !== undefined;) {
    const { switches, name, attached } = readFlag(arg);
    const value = attached ?? (WITH_VALUE.has(name) ? queue.shift() : "true");
    // The last flag lacks its value, and Pulumi will say so.
    if (value === undefined) return { typed, others: [...others, arg] };
    append(typed, name, value);
    if (switches) others.push(`-${switches}`);
    if (![...TAKEN, ...TAKEN_SWITCHES].includes(name)) others.push(WITH_VALUE.has(name) ? `--${name}=${value}` : arg);
  }
  return { typed, others };
}

/** `--stack=dev`, or a bundle such as `-dsdev`, whose switches end at the first flag that takes a value. */
function readFlag(arg: string): { switches?: string; name: string; attached?: string } {
  const long = /^--([^=]+)(?:=(.*))?$/s.exec(arg);
  if (long) return { name: long[1] ?? "", attached: long[2] };
  const bundle = new RegExp(`^-([a-zA-Z]*?)([${Object.keys(SHORT).join("")}])=?(.+)?$`, "s").exec(arg);
  return { switches: bundle?.[1], name: SHORT[bundle?.[2] ?? ""] ?? "", attached: bundle?.[3] };
}

/** Pulumi reads these lists as CSV. */
function readCsv(line: string): string[] {
  const fields = line === "" ? [] : [...`${line},`.matchAll(/"((?:[^"]|"")*)",|([^,]*),/g)];
  return fields.map(([, quoted, plain = ""]) => quoted?.replaceAll('""', '"') ?? plain);
}

export function writeCsv(fields: readonly string[]): string {
  return fields.map((field) => `"${field.replaceAll('"', '""')}"`).join(",");
}
