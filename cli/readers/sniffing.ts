// What can be told of a file in a folder without parsing it.
import { closeSync, openSync, readSync } from "node:fs";
import type { Fields } from "./text";
import { suggestsManifest } from "./tool-files";

const HEAD_BYTES = 64 * 1024;
const LONGEST_KEY = 400;
const WORD_OF_AN_INPUT = /kind|apiVersion|changeSummary|"(?:deployment|urn|diagnostics)"/;
const PULUMI_OUTPUT = /"urn":\s*"urn:pulumi:/;

/** How Go templates, Jinja, Terraform, ERB and ytt open an action. An alert's `{{ $value }}` only lacks its quotes. */
const ACTION = String.raw`(?:\{\{(?! ?\$(?:labels|value))|\{[%#]|%\{|<%|#@(?: |\w+/))`;
const ANY_ACTION = new RegExp(String.raw`${ACTION}|^ *\$\{`, "m");
/** An action in the place of a whole line, key or value, or one whose own quotes break the quotes around it. */
const BARE_ACTION = new RegExp(
  String.raw`^[ -]*(?:[\w./-]+: +)?(?:${ACTION}|"[^"]*\{\{[^"\\}]*"[^:]*\}\})|^ *\$\{.*\} *$`,
);
/** A key or a dash whose text starts on its own line, and so goes on in all that is indented further. */
const OPENS_TEXT = /^([ -]*)(?:[^\s#-]\S*|"[^"]*"): +(?:[&!]\S* +)?[^\s&!#]|^([ -]*)- +[|>"']/;

/** Spares the parser another tool's data, however large. */
export function mayBeInput(text: string): boolean {
  return WORD_OF_AN_INPUT.test(text);
}

/** Whether a template engine must run before the text is YAML. Some such files parse, but into nonsense. */
export function isTemplate(text: string): boolean {
  if (!ANY_ACTION.test(text)) return false;
  let textIndent = Infinity;
  for (const line of text.split(/\r?\n/)) {
    const indent = line.search(/\S/);
    if (indent < 0 || indent > textIndent) continue;
    const start = line.slice(0, LONGEST_KEY);
    if (BARE_ACTION.test(start)) return true;
    const [, beforeKey, beforeDash] = OPENS_TEXT.exec(start) ?? [];
    textIndent = (beforeKey ?? beforeDash)?.length ?? Infinity;
  }
  return false;
}

/** Whether text that is broken, or is a template, would be an input if it were whole. */
export function looksLikeInput(text: string): boolean {
  const head = text.slice(0, HEAD_BYTES);
  if (PULUMI_OUTPUT.test(head)) return true;
  if (/^(?:\s*\/\/.*\n)*\s*\{\s*["/]/.test(head)) return suggestsManifest(topOfJson(head), "json");
  return text.split(/^---/m).some((document) => suggestsManifest(topOfYaml(document.slice(0, HEAD_BYTES)), "yaml"));
}

/** The start of a file that is too large or in another encoding, as far as it is ASCII. */
export function headOf(file: string): string {
  const bytes = Buffer.alloc(HEAD_BYTES);
  const handle = openSync(file, "r");
  try {
    return bytes.toString("latin1", 0, readSync(handle, bytes)).replace(/[^\t\n -~]/g, "");
  } finally {
    closeSync(handle);
  }
}

function topOfYaml(document: string): Fields {
  const indent = /^( *)[^\s#{%]/m.exec(document)?.[1] ?? "";
  const pairs = document.matchAll(new RegExp(String.raw`^${indent}["']?(\w+)["']?:[ \t]*["']?([\w./-]*)`, "gm"));
  // A manifest may be one flow map.
  const flow = /^\{ *\w+:.*/m.exec(document)?.[0].matchAll(/[{,] *(\w+): *["']?([\w./-]*)/g) ?? [];
  return Object.fromEntries([...flow, ...pairs].reverse().map(([, key, value]) => [key, value]));
}

function topOfJson(text: string): Fields {
  const top = new Map<string, string | undefined>();
  let depth = 0;
  for (const [token, key, value] of text.matchAll(/"((?:[^"\\\n]|\\.)*)"(?:\s*:\s*"([^"\\\n]*)")?|[{}[\]]/g)) {
    if (key === undefined) depth += "{[".includes(token) ? 1 : -1;
    else if (depth === 1 && !top.has(key)) top.set(key, value);
  }
  return Object.fromEntries(top);
}
