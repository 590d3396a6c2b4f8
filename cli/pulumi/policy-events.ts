// What the other packs of a preview said, a copy of this one that the organisation requires among them. An event holds
// only text and a level. Nothing marks one as exempted, so only Pulumi's exit code can show that.
import { groupBy } from "../../core/collections";
import { blocks, type Entry, exempted } from "../outcome";
import type { Fields } from "../readers/text";
import { placeOfUrn } from "../readers/urn";

const PACK = "preflight";

/** The SDK's types call an advisory a "warning". */
export function isBlocking({ enforcementLevel }: Fields): boolean {
  return enforcementLevel !== "advisory" && enforcementLevel !== "warning";
}

/** A finding of another pack is named `pack/policy`. */
export function entryOfEvent(event: Fields, rootUrn: string, file: string): Entry {
  const { policyPackName, policyName, resourceUrn, message } = event;
  const rule = policyPackName === PACK ? String(policyName) : `${String(policyPackName)}/${String(policyName)}`;
  return {
    rule,
    check: rule,
    level: isBlocking(event) ? "mandatory" : "advisory",
    path: "",
    lines: String(message)
      .trim()
      .split(/\r?\n/)
      .map((text) => ({ part: "problem", text })),
    waived: false,
    ...placeOfUrn(String(resourceUrn || rootUrn), file),
  };
}

/** The command's own findings with the events. Of a rule on a resource, the graver verdict stands, and is told once. */
export function withEvents(own: readonly Entry[], events: readonly Entry[], hasPulumiPassed: boolean): Entry[] {
  // Pulumi's exceptions go by the same pair.
  const groups = groupBy([...own, ...events], ({ rule, resource }) => `${rule} ${resource}`);
  return [...groups.values()].flatMap((group) => {
    const [ours, theirs] = [group.filter(({ finding }) => finding), group.filter(({ finding }) => !finding)];
    const blocking = theirs.filter(blocks);
    if (blocking.length === 0) return ours.length > 0 ? ours : theirs;
    const told = ours.length > 0 ? toldOnce(ours, blocking) : theirs;
    return hasPulumiPassed
      ? told.map((entry) => (blocks(entry) ? exempted(entry, "Pulumi let it pass") : entry))
      : told;
  });
}

/** An event that starts with the words of an own finding is that finding, at the required copy's level. */
function toldOnce(ours: readonly Entry[], blocking: readonly Entry[]): Entry[] {
  const byFirstLine = new Map(blocking.map((event) => [event.lines[0]?.text, event]));
  const raised = ours.map((entry): Entry => {
    const twin = byFirstLine.get(entry.lines[0]?.text);
    if (!twin || blocks(entry)) return entry;
    return { ...entry, level: twin.level, lines: twin.lines, waived: false, exempted: undefined };
  });
  // Another release words its findings in another way, or has others.
  return raised.some(blocks) ? raised : [...ours, ...blocking];
}
