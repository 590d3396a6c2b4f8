import { editDistance } from "../../../core/libraries";

/** A name without its capitals and separators. Unlike `lettersOf` it keeps other signs: `ref` is no sure `$ref`. */
export function letters(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, "");
}

/** Whether so many edits turn one into the other. An edit adds, drops or changes a letter, or swaps two neighbours. */
export function isWithinEdits(a: string, b: string, edits: number): boolean {
  // The library's work grows with the square of the longer text, and an input may be of any length.
  return Math.abs(a.length - b.length) <= edits && editDistance()(a, b).steps <= edits;
}
