import { yaml } from "../libraries";
import type { Value } from "./value";

export type ParsedYaml = { readonly value: Value } | { readonly errorLine: number };

/** Reads YAML or JSON that an input holds as text. An error gives its line only, since its words may quote the text. */
export function parseYamlText(text: string): ParsedYaml {
  const lineCounter = new (yaml().LineCounter)();
  // Go's parsers let the last of two equal keys win, and follow merge keys.
  const options = { lineCounter, uniqueKeys: false, merge: true, prettyErrors: false, logLevel: "silent" } as const;
  try {
    const document = yaml().parseDocument(text, options);
    const [error] = document.errors;
    return error ? { errorLine: lineCounter.linePos(error.pos[0]).line } : { value: document.toJS() as Value };
  } catch {
    return { errorLine: 1 }; // An alias that is unresolved, or expands without end.
  }
}
