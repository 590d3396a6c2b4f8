// What the other packs of a preview said, a copy of this one that the organisation requires among them. An event holds
// only text and a level. Nothing marks one as exempted, so only Pulumi's exit code can show that.
import { groupBy } from "../../core/collections";
import { line, type Line, whyDeclined } from "../../core/session/message";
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
    const theirs = group.filter(({ finding }) => !finding);
    const told = toldOnce(
      group.filter(({ finding }) => finding),
      theirs,
    );
    if (!hasPulumiPassed || !theirs.some(blocks)) return told;
    return told.map((entry) => (blocks(entry) ? exempted(entry, "Pulumi let it pass") : entry));
  });
}

/** An event that starts with the words of an own finding is that finding, as a required copy judged it. */
function toldOnce(ours: readonly Entry[], theirs: readonly Entry[]): Entry[] {
  if (ours.length === 0 || theirs.length === 0) return [...ours, ...theirs];
  const headline = ({ lines }: Entry): string | undefined => lines[0]?.text;
  const twins = new Map(theirs.map((event) => [headline(event), event]));
  const said = new Set(theirs.flatMap(({ lines }) => lines.map(({ text }) => text)));
  const isMandatory = ours.some((entry) => twins.get(headline(entry))?.level === "mandatory");
  const judged = ours.map((entry) => {
    const unwaived = withoutForbiddenWaiver(entry, said);
    const twin = twins.get(headline(entry));
    // A copy lists only its first few findings, and its level holds for the rest.
    const isRaised = twin ? blocks(twin) : isMandatory && !unwaived.waived && !entry.finding?.doubt;
    return isRaised ? raised(unwaived) : unwaived;
  });
  const known = new Set(ours.map(headline));
  const others = theirs.filter((event) => !known.has(headline(event)));
  // Each notice says something else. A finding in other words is another release's, and is news only if it alone blocks.
  if (ours.some(({ source }) => !source)) return [...judged, ...others];
  return judged.some(blocks) ? judged : [...judged, ...others.filter(blocks)];
}

function withoutForbiddenWaiver(entry: Entry, said: ReadonlySet<string>): Entry {
  const declined = entry.finding?.waiver && ({ waiver: entry.finding.waiver, why: "forbidden" } as const);
  if (!entry.finding || !declined || !said.has(whyDeclined(declined))) return entry;
  const finding = { ...entry.finding, waiver: undefined, declined, obstacle: declined.why };
  return { ...entry, waived: false, finding, lines: [...unaccepted(entry), line("note", whyDeclined(declined))] };
}

function raised(entry: Entry): Entry {
  return { ...entry, level: "mandatory", waived: false, exempted: undefined, lines: unaccepted(entry) };
}

function unaccepted({ lines }: Entry): Line[] {
  return lines.filter(({ part }) => part !== "acceptance");
}
