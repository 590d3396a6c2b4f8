import { re2 } from "../../libraries";

const WILDCARD = /[*?{]/;
const INNERMOST_CHOICE = /\\\{([^{}]*,[^{}]*)\\\}/;

/** `*` is any text, `?` one character, and `{a,b}` either word. */
export function textMatcher(pattern: string): (text: string) => boolean {
  if (!WILDCARD.test(pattern)) return (text) => text === pattern;
  let source = pattern
    .replace(/[\\^$.+()[\]{}|]/g, "\\$&")
    .replaceAll("?", ".")
    .replace(/\*+/g, ".*");
  while (INNERMOST_CHOICE.test(source))
    source = source.replace(INNERMOST_CHOICE, (_, words: string) => `(?:${words.replaceAll(",", "|")})`);
  // JavaScript's own engine backtracks, and takes seconds on a pattern with ten stars.
  const { RE2JS } = re2();
  const expression = RE2JS.compile(source, RE2JS.DOTALL);
  return (text) => expression.matches(text);
}

/** Whether the pattern is a URN of some other stack or project than that of `urn`. */
export function isForAnotherStack(pattern: string, urn: string): boolean {
  const scope = (text: string): string => text.split("::").slice(0, 2).join("::");
  return pattern.startsWith("urn:pulumi:") && !textMatcher(scope(pattern))(scope(urn));
}
