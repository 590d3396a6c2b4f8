// What Helm and Pulumi print beside their output. Anything else may be an error, so it is never skipped.

/** Helm prints these to standard output when the chart comes from an OCI registry. */
const HELM_LINES = [
  /Pulled: \S+/,
  /Digest: sha\d+:[\da-f]+/,
  /\S+ contains an underscore\.\s+OCI artifact references (?:.+\r?\n){3}.+ when pulling from a registry\./,
];
const HELM_BANNER = new RegExp(
  String.raw`^(?=Pulled: |Digest: )(?:(?:${HELM_LINES.map(({ source }) => source).join("|")})[ \r]*(?:\n|$)){1,100}`,
  "gm",
);

/** Blanks the banner at the start, and those between the manifests of several charts. Lines keep their numbers. */
export function withoutHelmBanners(text: string): string {
  if (!text.includes("Pulled: ") && !text.includes("Digest: ")) return text;
  return text.replace(HELM_BANNER, (banner, offset: number) =>
    offset === 0 || text.startsWith("---", offset + banner.length) ? banner.replace(/[^\n]/g, "") : banner,
  );
}

// eslint-disable-next-line no-control-regex -- Pulumi colours the word under `--color always`.
const WARNING = /\s*(?:\x1b\[[\d;]*m){0,4}warning: .*/y;
/** The further lines of Pulumi's warnings are indented, or start with one of these. */
const CONTINUATIONS = [
  "or visit https://",
  "Please run 'pulumi state upgrade'",
  "Set PULUMI_",
  "Set the value",
  "Will retry in ",
];
const CONTINUATION = new RegExp(String.raw`\r?\n(?:[ \t]+[^\s{]|${CONTINUATIONS.join("|")}).*`, "y");

/** The offset after the warnings that start at this one, which `2>&1` puts around a preview or an export. */
export function afterPulumiWarnings(text: string, start: number): number {
  let offset = start;
  const skip = (line: RegExp): boolean => {
    line.lastIndex = offset;
    const isThere = line.test(text);
    if (isThere) offset = line.lastIndex;
    return isThere;
  };
  while (skip(WARNING)) while (skip(CONTINUATION));
  return offset;
}
