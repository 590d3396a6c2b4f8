/** What is left of a name without its capitals and separators. */
export function letters(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, "");
}

/** Whether so many edits turn one into the other. An edit adds, drops or changes a letter, or swaps two neighbours. */
export function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false;
  let start = 0;
  while (a[start] === b[start]) start++;
  const goesOn = (inA: number, inB: number): boolean =>
    isWithinEdits(a.slice(start + inA), b.slice(start + inB), edits - 1);
  const isSwapped = a[start] === b[start + 1] && a[start + 1] === b[start];
  return goesOn(1, 0) || goesOn(0, 1) || goesOn(1, 1) || (isSwapped && goesOn(2, 2));
}
