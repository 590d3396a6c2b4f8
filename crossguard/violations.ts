import type { ReportViolation } from "@pulumi/policy";
import { composeMessage, type Fault, type Finding } from "../core/session/finding";
import { unsupportedSdk } from "./sdk-support";

/** The SDK's untyped object form of a violation, which prints the message alone and can set one finding's level. */
export interface Violation {
  readonly message: string;
  readonly urn?: string;
  readonly enforcementLevel?: "advisory";
}

export function fromFinding({ message, level, resource }: Finding): Violation {
  // A level given here overrides the user's, so it is given only to lower a finding.
  return { message, urn: resource.urn, enforcementLevel: level === "advisory" ? level : undefined };
}

export function fromFault(fault: Fault): Violation {
  return { message: composeMessage("", fault) };
}

export function send(violations: readonly Violation[], report: ReportViolation): void {
  for (const { message, urn, enforcementLevel } of violations) {
    let isLevelRead = false;
    const violation: Violation = {
      // The CLI reads `<{%…%}>` as a colour command, even in a user's name.
      message: message.replaceAll("<{%", "<{\\u0025"),
      urn,
      get enforcementLevel() {
        isLevelRead = true;
        return enforcementLevel;
      },
    };
    report(violation as unknown as string);
    // An SDK without the object form would block a waived finding. Throwing discards what it has just noted.
    if (!isLevelRead) throw unsupportedSdk("cannot lower one finding to an advisory");
  }
}
