// What the pack tells the command that started its preview, over a loopback socket, as one JSON value a line.
// Pulumi's events cannot show that a pack ran, nor tell an uncertain finding from one that is configured to advise.
import type { Finding } from "./finding";
import { exactResourceOf } from "./waivers/lookup";
import type { ExactResource } from "./waivers/waiver";

/** Holds `PORT:TOKEN`. */
export const HAND_OVER_VARIABLE = "PULUMI_PREFLIGHT_HAND_OVER";

/** The first line. */
export interface Greeting {
  readonly token: string;
  /** Tells the command's own copy of the pack from one that an organisation requires. */
  readonly folder: string;
}

/** The same in the pack and in the command, whose bundles lie side by side. */
export const OWN_FOLDER = __dirname;

/** Each later line: a finding that no waiver covers. It holds no input. */
export interface OpenFinding extends Pick<Finding, "rule" | "isUncertain" | "obstacle"> {
  readonly urn: string;
  readonly resource: ExactResource;
}

export function openAmong(findings: readonly Finding[]): OpenFinding[] {
  return findings
    .filter(({ waiver }) => !waiver)
    .map(({ rule, resource, isUncertain, obstacle }) => ({
      rule,
      urn: resource.urn,
      resource: exactResourceOf(resource),
      isUncertain,
      obstacle,
    }));
}
