import { re2 } from "../../../core/libraries";

type Matcher = (text: string) => boolean;

const compiled = new Map<string, Matcher | undefined>();

/** Go's reading of a pattern, which runs in linear time. Undefined if RE2 cannot compile it. */
export function compilePattern(pattern: string): Matcher | undefined {
  if (!compiled.has(pattern)) compiled.set(pattern, compile(pattern));
  return compiled.get(pattern);
}

/** Spares most previews the cost of loading RE2: a pattern in the plain syntax that both engines share needs no more. */
export function isValidPattern(pattern: string): boolean {
  const plain = pattern
    .replace(/\\[\W_dDsSwWnrt]/g, "x")
    .replace(/\(\?(?:i\)|:)/g, (group) => (group === "(?:" ? "(" : ""));
  return (!/\\|\(\?|\{[\d,]*\d{4}/.test(plain) && compilesNatively(plain)) || compilePattern(pattern) !== undefined;
}

function compilesNatively(pattern: string): boolean {
  try {
    new RegExp(pattern);
    return true;
  } catch {
    return false;
  }
}

function compile(pattern: string): Matcher | undefined {
  const { RE2JS } = re2();
  try {
    const expression = RE2JS.compile(pattern);
    return (text) => expression.test(text);
  } catch {
    return undefined;
  }
}
