import { readFileSync, statSync } from "node:fs";
import { decode } from "whatwg-encoding";
import { Refusal } from "../refusal";
import { SIZE_LIMITS, tooLarge } from "./limits";

export function readText(file: string): string {
  if (statSync(file).size > SIZE_LIMITS.any) throw tooLarge("any");
  return toText(readFileSync(file));
}

export async function readStream(stream: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > SIZE_LIMITS.any) throw tooLarge("any");
    chunks.push(chunk);
  }
  return toText(Buffer.concat(chunks));
}

/** As for kubectl, a byte order mark names the encoding, and a stray byte becomes U+FFFD. */
function toText(bytes: Buffer): string {
  const text = decode(bytes, "UTF-8");
  if (text.includes("\0")) throw new Refusal("is not text: save it as UTF-8, or as UTF-16 with a byte order mark");
  return text;
}

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}
