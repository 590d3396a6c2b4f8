import { diagnosticsOf } from "../readers/preview";
import { parseUrn } from "../readers/urn";
import { printableLines } from "../reporters/shared";
import type { PreviewRun } from "./preview-run";

/** Pulumi's warnings always; its errors, with what the program printed, when it failed. */
export function passOnMessages({ document, stdout, stderr }: PreviewRun, hasFailed: boolean): void {
  const severities = hasFailed ? ["info", "info#err", "warning", "error"] : ["warning"];
  const diagnostics = diagnosticsOf(document ?? {}, ...severities).map(({ urn, message }) => {
    if (!urn) return message;
    const { type, name } = parseUrn(urn);
    return `${name} (${type}): ${message}`;
  });
  // Output that looks like a broken document may hold inputs.
  const unparsed = document || stdout.includes("{") ? "" : stdout;
  const messages = [unparsed, ...diagnostics, stderr].map((message) => message.trim()).filter(Boolean);
  for (const message of messages) console.error(printableLines(message.replaceAll("\t", "  ")));
}
