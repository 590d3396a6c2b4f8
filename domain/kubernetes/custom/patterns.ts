import { re2 } from "../../../core/libraries";

type Matcher = (text: string) => boolean;

const compiled = new Map<string, Matcher | undefined>();

/** Go's reading of a pattern, which runs in linear time. Undefined if RE2 cannot compile it. */
export function compilePattern(pattern: string): Matcher | undefined {
  if (!compiled.has(pattern)) compiled.set(pattern, compile(pattern));
  return compiled.get(pattern);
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
