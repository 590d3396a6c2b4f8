const CONTROL = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** CI runners obey a line that starts with `::`, and `##[` or `##vso[` anywhere in one. */
const RUNNER_COMMAND = /^(\s*):(?=:)|#(?=#\w*\[)/g;

/** Escapes what would let a user's name forge a line, a colour, or a command to a CI runner. */
export function printable(text: string): string {
  return text
    .replace(CONTROL, escapeCharacter)
    .replace(RUNNER_COMMAND, (start, blanks: string = "") => blanks + escapeCharacter(start.slice(-1)));
}

export function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
