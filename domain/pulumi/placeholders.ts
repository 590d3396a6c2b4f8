export interface Placeholder {
  readonly pattern: RegExp;
  /** Completes "holds …". */
  readonly what: string;
  readonly fix: string;
}

export const TERRAFORM_UNKNOWN: Placeholder = {
  pattern: /74D93920-ED26-11E3-AC10-0800200C9A66/,
  what: "Terraform's placeholder for an unknown value",
  fix: "build the text from the Output itself, with pulumi.interpolate or apply, not from a copy of a planned value.",
};

const stringified = (pattern: RegExp, language: string, remedy: string): Placeholder => ({
  pattern,
  what: `the text that ${language} leaves when an Output is turned into a string`,
  fix: `build the text with ${remedy}.`,
});

// The patterns stop before `<` and allow for an escaped quote, since JSON encoders may escape both.
const PLACEHOLDERS = [
  TERRAFORM_UNKNOWN,
  stringified(/Calling \[toString\] on an \[Output/, "Node.js", "pulumi.interpolate or apply, in place of toString"),
  stringified(/Calling \[toJSON\] on an \[Output/, "Node.js", "pulumi.jsonStringify, in place of JSON.stringify"),
  stringified(/Calling __str__ on an Output|pulumi\.output\.Output object at 0x/, "Python", "Output.format or apply"),
  stringified(/Calling \[ToString\] on an \[Output/, ".NET", "Output.Format or Apply"),
  stringified(
    /Calling (?:'|\\u0027)toString(?:'|\\u0027) on an (?:'|\\u0027)Output/,
    "Java",
    "Output.format or applyValue",
  ),
  stringified(/\{0x[0-9a-f]{10,12}\}|%![a-z]\(\*?(?:pulumi|internal)\.\w*Output/, "Go", "pulumi.Sprintf or ApplyT"),
];

const ANY = new RegExp(PLACEHOLDERS.map(({ pattern }) => pattern.source).join("|"));
const SHORTEST = "{0xc000137180}".length;

/** Runs on every string of every resource, so the common answer comes from one test. */
export function placeholderIn(text: string): Placeholder | undefined {
  if (text.length < SHORTEST || !ANY.test(text)) return undefined;
  return PLACEHOLDERS.find(({ pattern }) => pattern.test(text));
}
