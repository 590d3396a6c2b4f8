import type { Field } from "../values/field";
import type { Step } from "../values/path";
import type { Resource } from "../graph/resource";

export type Level = "mandatory" | "advisory";

/**
 * What a rule says about one place. A policy cannot tell which inputs are secret, so these texts quote only paths,
 * versions, API names, enumerated values and the names of resources.
 */
export interface Fault {
  /** Follows the field's path: "is not valid base64." On a whole resource it is a full sentence. */
  readonly problem: string;
  /** What would happen and when, with the words of the real error. */
  readonly consequence: string;
  /** Follows "Fix: ", so it starts in lower case. */
  readonly fix: string;
  /** Lowers this one finding, where the failure is likely but not certain. */
  readonly advisory?: boolean;
}

export type Report = (at: Field | Resource, fault: Fault) => void;

export type Obstacle = "expired" | "forbidden" | "crashed";

export interface Finding {
  readonly rule: string;
  readonly level: Level;
  readonly resource: Resource;
  /** Where in the inputs. Empty for the resource as a whole. Its keys may be secret, so print `path`. */
  readonly steps: readonly Step[];
  readonly path: string;
  readonly message: string;
  /** Whether the rule itself lowered it, whatever level is configured. */
  readonly isUncertain: boolean;
  /** The waiver that lowered it to an advisory. */
  readonly waiver?: { readonly reason: string; readonly expires?: string };
  /** Why a new waiver in stack config is no answer to it. */
  readonly obstacle?: Obstacle;
}

const CONTROL = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** CI runners obey a line that starts with `::`, and `##[` or `##vso[` anywhere in one. */
const RUNNER_COMMAND = /^(\s*):(?=:)|#(?=#\w*\[)/g;

/** Escapes what would let a user's name forge a line, a colour, or a command to a CI runner. */
export function printable(text: string): string {
  return text
    .replace(CONTROL, escapeCharacter)
    .replace(RUNNER_COMMAND, (start, blanks: string = "") => blanks + escapeCharacter(start.slice(-1)));
}

export function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export function composeMessage(path: string, { problem, consequence, fix }: Fault): string {
  return [path ? `${path} ${problem}` : problem, consequence, `Fix: ${fix}`].map(printable).join("\n");
}
