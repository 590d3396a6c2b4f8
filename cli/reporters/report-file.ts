import { fstatSync, readFileSync, type Stats, statSync } from "node:fs";
import { followLinks, writeWhole } from "../files";
import { inFile, Refusal } from "../refusal";

const REPORT = /^\{\s*"(?:findings|\$schema)"|^<\?xml|^(?:Passed|Blocked|Incomplete|Nothing was checked)\b/m;
/** A folder, a kustomization or Pulumi may lead the run to a file that no argument names. */
const SOURCE_NAME = /\.ya?ml$|(?:^|[\\/])(?:Kustomization|Pulumi\.(?:.*\.)?json)$/i;
const SOURCE_TEXT = /apiVersion|urn:pulumi:/;

/**
 * Gives the way to write the report. An older one is replaced at once, so that it cannot pass for this run's however
 * the run ends.
 */
export function claimReportFile(
  path: string,
  inputs: readonly (string | undefined)[],
  unfinished: string,
): (report: string) => void {
  const old = inFile(path, () => statSync(path, { throwIfNoEntry: false }));
  if (!old?.isFile()) return (report) => writeWhole(path, report);
  if (inputs.some((input) => isSameFile(input, old)) || inFile(path, () => holdsSource(path)))
    throw new Refusal("is an input, which the report would overwrite: give --output another file", { file: path });
  // A link such as /dev/stdout stays with the file that the first write replaces.
  const file = followLinks(path);
  writeWhole(file, unfinished);
  return (report) => writeWhole(file, report);
}

function isSameFile(input: string | undefined, { dev, ino }: Stats): boolean {
  try {
    const stats = input === "-" ? fstatSync(0) : statSync(input ?? "");
    return stats.dev === dev && stats.ino === ino;
  } catch {
    return false; // The run reports an input that cannot be read.
  }
}

function holdsSource(path: string): boolean {
  // Without its zero bytes, UTF-16 shows the same signs.
  const text = readFileSync(path, "latin1").replaceAll("\0", "");
  return text.trim() !== "" && !REPORT.test(text) && (SOURCE_NAME.test(path) || SOURCE_TEXT.test(text));
}
