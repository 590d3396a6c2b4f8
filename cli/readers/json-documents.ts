import { Refusal } from "../refusal";
import { Code } from "./characters";
import { JsonScanner } from "./json-scanner";
import { lineFinder, offsetFinder, type SourceDocument } from "./source-document";
import { ValueCount } from "./value-count";

/** To JavaScript a byte order mark is white space too. */
const SPACE = /\s*/y;

export function afterSpace(text: string, offset: number): number {
  SPACE.lastIndex = offset;
  SPACE.test(text);
  return SPACE.lastIndex;
}

/** The JSON values that stand in a row from an offset on. They are within the limits, and not yet built. */
export class JsonRow {
  readonly lineAt: (offset: number) => number;
  readonly spans: { readonly start: number; readonly end: number }[] = [];
  /** Where the text stops being JSON. */
  readonly fault: number;
  private readonly scanner: JsonScanner;

  constructor(
    private readonly text: string,
    from: number,
  ) {
    this.lineAt = lineFinder(text);
    const scanner = (this.scanner = new JsonScanner(text, from, new ValueCount(this.lineAt)));
    for (let start = from; start < text.length && scanner.skipValue(); start = scanner.offset) {
      this.spans.push({ start, end: scanner.offset });
      scanner.offset = afterSpace(text, scanner.offset);
    }
    this.fault = scanner.offset;
  }

  documents(): SourceDocument[] {
    const { text, lineAt } = this;
    const offsetOf = offsetFinder((node) => new JsonScanner(text, node).members());
    return this.spans.map(({ start, end }) => ({
      value: JSON.parse(text.slice(start, end)) as unknown,
      lineOf: (steps) => lineAt(offsetOf({ offset: start, node: start }, steps)),
    }));
  }

  /**
   * The text from the key or item with the fault on, inside as many brackets as are open there. What comes before is
   * valid, so this is YAML exactly if the whole is.
   */
  tail(): { readonly text: string; readonly offset: number } {
    const { openBrackets, memberOffset: offset } = this.scanner;
    const openers = openBrackets.map((bracket, depth) => {
      if (bracket === Code.OpenList) return "[";
      // A map is given a type, since text after an object is no error.
      return depth < openBrackets.length - 1 ? "{apiVersion, kind, key: " : "{apiVersion, kind, ";
    });
    return { text: openers.join("") + this.text.slice(offset), offset };
  }

  refusal(): Refusal {
    const { text, fault } = this;
    const cause = fault === text.length ? "it ends before its brackets are closed" : "something is out of place here";
    return new Refusal(`is not valid JSON: ${cause}`, { line: this.lineAt(Math.min(fault, text.trimEnd().length)) });
  }
}
