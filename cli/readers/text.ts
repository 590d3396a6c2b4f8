import { readFileSync, statSync } from "node:fs";
import { Refusal } from "../refusal";
import { SIZE_LIMITS, tooLarge } from "./limits";

export function readText(file: string): string {
  if (statSync(file).size > SIZE_LIMITS.any) throw tooLarge("any");
  return decode(readFileSync(file));
}

export async function readStream(stream: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > SIZE_LIMITS.any) throw tooLarge("any");
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks));
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("is not UTF-8 text: save it in that encoding");
  }
}

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}
