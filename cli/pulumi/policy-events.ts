import type { Entry } from "../outcome";
import type { Fields } from "../readers/text";
import { placeOfUrn } from "../readers/urn";

const PACK = "preflight";
const KEY = String.raw`\[(?:\d+|sorted key \d+|missing key|"(?:[^"\\]|\\.)*")\]`;
/** An event has no place for a path, but a message starts with it. One about a whole resource starts in upper case. */
const LEADING_PATH = new RegExp(String.raw`^(?:[a-z_$][\w$-]*|${KEY})(?:\.[\w$-]+|${KEY})*(?= )`);
const WAIVER_LINE = /\nWaived(?: until [\d-]+)?: .*$/;

/** The SDK's types call an advisory a "warning". */
export function isBlocking({ enforcementLevel }: Fields): boolean {
  return enforcementLevel !== "advisory" && enforcementLevel !== "warning";
}

/** A finding of another pack, such as one that the organisation requires, is named `pack/policy`. */
export function entryOfEvent(event: Fields, rootUrn: string, file: string): Entry {
  const { policyPackName, policyName, resourceUrn } = event;
  const message = String(event.message).trim();
  const isOwn = policyPackName === PACK;
  const level = isBlocking(event) ? "mandatory" : "advisory";
  return {
    rule: isOwn ? String(policyName) : `${String(policyPackName)}/${String(policyName)}`,
    level,
    path: (isOwn && LEADING_PATH.exec(message)?.[0]) || "",
    message,
    waived: isOwn && level === "advisory" && WAIVER_LINE.test(message),
    ...placeOfUrn(String(resourceUrn || rootUrn), file),
  };
}
