// How a message says that the API server refuses an object.
import { amended, type Report } from "../../core/rules";

/** For a fault that the server words in several ways. */
export const REFUSED = "The API server would refuse the object at deploy.";

/** The doubt about a field that is dropped rather than refused. */
export const ONLY_DROPPED = "the deploy would succeed without the field.";

/** The second line of a message, from the words of the server's error. */
export function refused(error: string): string {
  return `The API server would refuse the object at deploy ("${error}").`;
}

/** The same checks, where the server has other words for the fault. */
export function withError(error: string, report: Report): Report {
  return (faults) => report(faults && amended(faults, { consequence: REFUSED, error }));
}

/** The same checks as advisories, for a place where the server may let a fault pass. */
export function asAdvisory(report: Report, consequence: string, doubt: string): Report {
  return (faults) => report(faults && amended(faults, { consequence, error: undefined, doubt }));
}

/** For a field that servers drop, unchecked, before a release. */
export function checkedSince(release: string, report: Report): Report {
  const consequence = `From Kubernetes ${release} the API server would refuse the object at deploy.`;
  return asAdvisory(report, consequence, "an older server drops the field unchecked.");
}
