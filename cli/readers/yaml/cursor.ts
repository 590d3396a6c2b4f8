import { Refusal } from "../../refusal";
import { Code } from "../characters";

/** The characters that can end an unquoted scalar, as flags. */
export const enum Kind {
  Other = 0,
  Blank = 1,
  Break = 2,
  /** Either of the two before. */
  Space = 3,
  FlowIndicator = 4,
  Colon = 8,
  Hash = 16,
}

const KINDS = new Uint8Array(0x10000);
for (const [characters, flag] of [
  [" \t\r", Kind.Blank],
  ["\n\u2028\u2029", Kind.Break],
  [",[]{}?", Kind.FlowIndicator],
  [":", Kind.Colon],
  ["#", Kind.Hash],
] as const) {
  for (const character of characters) KINDS[character.charCodeAt(0)] = flag;
}

/** The end of the text counts as a line break. */
export function kindAt(text: string, offset: number): Kind {
  return offset < text.length ? (KINDS[text.charCodeAt(offset)] as Kind) : Kind.Break;
}

const MARKER = /---|\.\.\.(?=\s)/y;
const REST_OF_LINE = /[^\n\u2028\u2029]*/y;

export function endOfLine(text: string, offset: number): number {
  REST_OF_LINE.lastIndex = offset;
  REST_OF_LINE.test(text);
  return REST_OF_LINE.lastIndex;
}

const FOREIGN_SYNTAX = [
  [/\{\{/, "it looks like a template, so render it first"],
  [/^\s*\/[/*]/, "neither has comments that start with a slash"],
  [/^```/, "a Markdown fence was copied with it"],
  [/\xa0/, "this line has a no-break space, which is not white space"],
] as const;

/** A position in YAML text that ends with a line break, and has a CR only before an LF. */
export class Cursor {
  offset = 0;
  private lineStart = 0;
  /** Where the first token of the current line is. */
  private firstToken = -1;

  constructor(
    readonly text: string,
    readonly lineAt: (offset: number) => number,
  ) {}

  get next(): Code {
    return this.offset < this.text.length ? this.text.charCodeAt(this.offset) : Code.End;
  }

  get column(): number {
    return this.offset - this.lineStart;
  }

  get isFirstOnLine(): boolean {
    return this.offset === this.firstToken;
  }

  /** At `---`, `...`, a directive, or the end of the text. */
  get isAtDocumentEdge(): boolean {
    if (this.offset >= this.text.length) return true;
    return this.offset === this.lineStart && (this.next === Code.Percent || this.hasMarkerAt(this.offset));
  }

  hasMarkerAt(lineStart: number): boolean {
    const first = this.text.charCodeAt(lineStart);
    if (first !== Code.Dash && first !== Code.Dot) return false;
    MARKER.lastIndex = lineStart;
    return MARKER.test(this.text);
  }

  /** Outside brackets, `-`, `?` and `:` mean something only before white space. */
  isAtIndicator(indicator: Code): boolean {
    return this.next === indicator && (kindAt(this.text, this.offset + 1) & Kind.Space) !== 0;
  }

  take(character: Code): boolean {
    const isThere = this.next === character;
    if (isThere) this.offset++;
    return isThere;
  }

  takeIndicator(indicator: Code): boolean {
    return this.isAtIndicator(indicator) && this.take(indicator);
  }

  /** @param pattern Is sticky, and stays on one line. */
  takeMatch(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.text);
    if (match) this.offset = pattern.lastIndex;
    return match;
  }

  startLine(offset: number): void {
    this.offset = this.lineStart = offset;
  }

  skipBlanks(): void {
    while (kindAt(this.text, this.offset) === Kind.Blank) this.offset++;
  }

  /** Skips white space and comments. Inside brackets, indentation means nothing. */
  skipToToken(isInBrackets = false): void {
    const { text } = this;
    let at = this.offset;
    let isAtLineStart = at === this.lineStart;
    let hasTab = false;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      const kind = KINDS[code] as Kind;
      if (kind === Kind.Blank) {
        hasTab ||= code === Code.Tab;
        at++;
      } else if (kind === Kind.Break) {
        this.lineStart = ++at;
        isAtLineStart = true;
        hasTab = false;
      } else if (kind === Kind.Hash) at = endOfLine(text, at);
      else break;
    }
    this.offset = at;
    if (!isAtLineStart || isInBrackets) return;
    if (hasTab) throw this.fault("a tab is used for indentation");
    this.firstToken = at;
  }

  /** @param cause Quotes nothing from the text, which may be a secret. */
  fault(cause = "something is out of place here", offset = this.offset): Refusal {
    const at = Math.min(offset, this.text.trimEnd().length);
    const line = this.text.slice(this.text.lastIndexOf("\n", at - 1) + 1, this.text.indexOf("\n", at));
    const likelierCause = FOREIGN_SYNTAX.find(([pattern]) => pattern.test(line))?.[1];
    return new Refusal(`is not valid YAML or JSON: ${likelierCause ?? cause}`, { line: this.lineAt(at) });
  }
}
