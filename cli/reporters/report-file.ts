import { fstatSync, readFileSync, realpathSync, type Stats, statSync, writeFileSync } from "node:fs";
import { writeWhole } from "../files";
import { rootsAmong } from "../kustomize/trees";
import { isKustomization, searchPaths } from "../readers/sources";
import { inFile, Refusal } from "../refusal";

const REPORT =
  /^\{\s*"(?:findings|\$schema)"|^<\?xml|(?:^|\n)(?:(?:Passed|Blocked|Incomplete .*): \d+ mandatory|Nothing was checked).*\s*$/;
/** A folder or Pulumi may lead the run to a file that no argument names. */
const SOURCE_NAME = /\.ya?ml$|(?:^|[\\/])Pulumi\.(?:.*\.)?json$/i;
const SOURCE_TEXT = /apiVersion|urn:pulumi:/;
const OWN_OUTPUTS = [1, 2];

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
  const paths = inputs.filter((input) => input !== undefined);
  const isOld = ({ dev, ino }: Stats): boolean => dev === old.dev && ino === old.ino;
  if (paths.flatMap(statsOf).some(isOld) || inFile(path, () => holdsSource(path, paths)))
    throw new Refusal("is an input, which the report would overwrite: give --output another file", { file: path });
  // Such as /dev/stdout, where others go on writing.
  const descriptor = OWN_OUTPUTS.find((one) => isOld(fstatSync(one)));
  if (descriptor) return (report) => writeFileSync(descriptor, report);
  writeWhole(path, unfinished);
  return (report) => writeWhole(path, report);
}

function statsOf(input: string): Stats[] {
  try {
    return [input === "-" ? fstatSync(0) : statSync(input)];
  } catch {
    return []; // The run reports an input that cannot be read.
  }
}

function holdsSource(path: string, inputs: readonly string[]): boolean {
  // Without its zero bytes, UTF-16 shows the same signs.
  const text = readFileSync(path, "latin1").replaceAll("\0", "");
  if (text.trim() === "" || REPORT.test(text)) return false;
  return SOURCE_NAME.test(path) || SOURCE_TEXT.test(text) || filesOfTrees(inputs).includes(realpathSync(path));
}

/** Those of any name, such as the passwords of a secretGenerator. */
function filesOfTrees(inputs: readonly string[]): string[] {
  const kustomizations = [...searchPaths(inputs).sources.values()].filter(isKustomization).map(({ file }) => file);
  return rootsAmong(kustomizations).flatMap(({ survey }) => [...survey.files]);
}
