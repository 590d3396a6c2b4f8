import { Refusal } from "../../refusal";

export const [BLANK, BREAK, FLOW_INDICATOR, COLON, HASH] = [1, 2, 4, 8, 16];
export const SPACE = BLANK | BREAK;

const CLASSES = new Uint8Array(0x10000);
for (const [characters, flag] of [
  [" \t", BLANK],
  ["\n\u2028\u2029", BREAK],
  [",[]{}?", FLOW_INDICATOR],
  [":", COLON],
  ["#", HASH],
] as const) {
  for (const character of characters) CLASSES[character.charCodeAt(0)] = flag;
}

/** The end of the text counts as a line break. */
export function classAt(text: string, offset: number): number {
  return offset < text.length ? (CLASSES[text.charCodeAt(offset)] as number) : BREAK;
}

const MARKER = /---(?=[\s#])|\.\.\.(?=\s)/y;
const REST_OF_LINE = /.*/y;

const FOREIGN_SYNTAX = [
  [/\{\{/, "it looks like a template, so render it first"],
  [/^\s*\/[/*]/, "neither has comments that start with a slash"],
  [/^```/, "a Markdown fence was copied with it"],
] as const;

/** A position in YAML text that ends with a line break. */
export class Cursor {
  offset = 0;
  private lineStart = 0;
  /** Where the first token of the current line is. */
  private firstToken = -1;

  constructor(
    readonly text: string,
    readonly lineAt: (offset: number) => number,
  ) {}

  /** Empty at the end. */
  get next(): string {
    return this.offset < this.text.length ? this.text.charAt(this.offset) : "";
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
    return this.offset === this.lineStart && (this.next === "%" || this.hasMarkerAt(this.offset));
  }

  hasMarkerAt(lineStart: number): boolean {
    MARKER.lastIndex = lineStart;
    return MARKER.test(this.text);
  }

  /** Outside brackets, `-`, `?` and `:` mean something only before white space. */
  isAtIndicator(indicator: string): boolean {
    return this.next === indicator && (classAt(this.text, this.offset + 1) & SPACE) !== 0;
  }

  take(character: string): boolean {
    const isThere = this.next === character;
    if (isThere) this.offset++;
    return isThere;
  }

  takeIndicator(indicator: string): boolean {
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
    while (classAt(this.text, this.offset) === BLANK) this.offset++;
  }

  skipRestOfLine(): void {
    REST_OF_LINE.lastIndex = this.offset;
    REST_OF_LINE.test(this.text);
    this.offset = REST_OF_LINE.lastIndex;
  }

  /** Skips white space and comments. Inside brackets, indentation means nothing. */
  skipToToken(isInBrackets = false): void {
    const { text } = this;
    while (this.offset < text.length) {
      const start = this.offset;
      while (text.charCodeAt(this.offset) === 0x20) this.offset++;
      const afterSpaces = this.offset;
      this.skipBlanks();
      const found = classAt(text, this.offset);
      if (found === HASH) this.skipRestOfLine();
      else if (found === BREAK) this.startLine(this.offset + 1);
      else {
        if (start !== this.lineStart || isInBrackets) return;
        if (afterSpaces < this.offset) throw this.fault("a tab is used for indentation");
        this.firstToken = this.offset;
        return;
      }
    }
  }

  /** @param cause Quotes nothing from the text, which may be a secret. */
  fault(cause = "something is out of place here", offset = this.offset): Refusal {
    const at = Math.min(offset, this.text.trimEnd().length);
    const line = this.text.slice(this.text.lastIndexOf("\n", at - 1) + 1, this.text.indexOf("\n", at));
    const likelierCause = FOREIGN_SYNTAX.find(([pattern]) => pattern.test(line))?.[1];
    return new Refusal(`is not valid YAML or JSON: ${likelierCause ?? cause}`, { line: this.lineAt(at) });
  }
}
