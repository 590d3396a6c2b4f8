import type { ReportViolation } from "@pulumi/policy";
import type { Finding } from "../core/session/finding";
import { linesOf, messageOf, shortened } from "../core/session/message";
import { unsupportedSdk } from "./sdk-support";

/** The SDK's untyped object form of a violation, which prints the message alone and can set one finding's level. */
interface Violation {
  readonly message: string;
  readonly urn?: string;
  readonly enforcementLevel?: "advisory";
}

const rankOf = ({ level, waiver }: Finding): number => Number(level === "advisory") + Number(waiver !== undefined);

/** Reports the findings of one policy. */
export function send(findings: readonly Finding[], report: ReportViolation): void {
  const worded = findings.toSorted((a, b) => rankOf(a) - rankOf(b)).map((one) => ({ ...one, lines: linesOf(one) }));
  // Notices have no source, and each says something else.
  for (const { lines, resource, level } of shortened(worded, (one) => (one.source ? one.resource : one))) {
    let isLevelRead = false;
    const violation: Violation = {
      // The CLI reads `<{%…%}>` as a colour command, even in a user's name.
      message: messageOf(lines).replaceAll("<{%", "<{\\u0025"),
      urn: resource.urn,
      get enforcementLevel() {
        isLevelRead = true;
        // A level given here overrides the user's, so it is given only to lower a finding.
        return level === "advisory" ? level : undefined;
      },
    };
    report(violation as unknown as string);
    // An SDK without the object form would block a waived finding. Throwing discards what it has just noted.
    if (!isLevelRead) throw unsupportedSdk("cannot lower one finding to an advisory");
  }
}
