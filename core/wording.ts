/** "a, b or c" */
export function oneOf(choices: readonly string[]): string {
  return joinWith("or", choices);
}

/** "a, b and c" */
export function allOf(items: readonly string[]): string {
  return joinWith("and", items);
}

function joinWith(conjunction: string, items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "1 file", "2 files" */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
