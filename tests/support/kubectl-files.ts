// How kubectl reads unusual files. The unit tests hold the command to these, and the oracle tests hold them to kubectl.

function yaml(name: string): string {
  return `apiVersion: example.com/v1\nkind: Widget\nmetadata: { name: ${name} }\n`;
}

function json(name: string): string {
  return JSON.stringify({ apiVersion: "example.com/v1", kind: "Widget", metadata: { name } });
}

export const HEAD = yaml("a");

export function utf16(text: string): Buffer {
  return Buffer.from(`\ufeff${text}`, "utf16le");
}

/** Each with its objects, as the name and the line of `metadata`. */
export const ACCEPTED_FILES: [string, string | Buffer, string[]][] = [
  ["UTF-16 from PowerShell", utf16(yaml("é").replaceAll("\n", "\r\n")), ["é:3"]],
  ["big-endian UTF-16", utf16(json("é")).swap16(), ["é:1"]],
  ["Latin-1 in a comment", Buffer.from(`# caf\xe9\n${HEAD}`, "latin1"), ["a:4"]],
  ["a byte order mark before a later document", `\ufeff${HEAD}---\n\ufeff# b\n${yaml("b")}`, ["a:3", "b:8"]],
  ["a byte order mark before a second separator", `${HEAD}---\n\ufeff---\n${yaml("b")}`, ["a:3", "b:8"]],
  ["lines that end with CR alone", HEAD.replaceAll("\n", "\r"), ["a:3"]],
  ["a comment that touches the separator", `${HEAD}---# b\n${yaml("b")}`, ["a:3", "b:7"]],
  ["end markers and a directive", `${HEAD}...\n%YAML 1.1\n---\n${yaml("b")}...\n`, ["a:3", "b:9"]],
  ["JSON objects in a row", json("a") + json("b"), ["a:1", "b:1"]],
  ["a JSON object on each line", `${json("a")}\r\nnull\r\n\r\n${json("b")}\r\n`, ["a:1", "b:4"]],
  ["a byte order mark before later JSON", `${json("a")}\n\ufeff${json("b")}`, ["a:1", "b:2"]],
  ["JSON between separators", `${json("a")}\n---\n${json("b")}\n---\n${json("c")}`, ["a:1", "b:3", "c:5"]],
  ["YAML after one JSON object", `${json("a")}\n${yaml("b")}`, ["a:1", "b:4"]],
  ["JSON with a last comma and a comment", `\t${json("a").replace(/}$/, ",\n} # a")}`, ["a:1"]],
  ["a List with no apiVersion", `kind: List\nitems:\n- ${json("b")}\n`, ["b:3"]],
  ["items under any kind", `${HEAD}items:\n- ${json("b")}\n`, ["b:5"]],
];

/** What follows `HEAD`, and the value of `s` in it. */
export const ACCEPTED_VALUES: [string, string, unknown][] = [
  ["brackets with no indentation", 's:\n  a: [\n"x", y\nz,\n{b:\n\tc}\n]', { a: ["x", "y z", { b: "c" }] }],
  ["quoted text with no indentation", "s:\n  a: \"x\ny\"\n  b: 'it''s\n\nso'", { a: "x y", b: "it's\nso" }],
  ["text over several lines", "s: a\n  - b\n\n  c # d", "a - b\nc"],
  ["escapes", 's: "it\\\'s \\x41\\u00e9\\U0001F600\\N\\ \\\n  b\\\\"', "it's Aé😀\x85 b\\"],
  ["a comment with no space before it", 's:\n- "a"#b\n- [a]#b\n- a#b\n- |#b\n  a', ["a", ["a"], "a#b", "a\n"]],
  ["a block of text under its key", "s:\n  a:\n  |\n    b\n", { a: "b\n" }],
  ["literal blocks", "s:\n- |-\n  a\n   b\n\n- |+\n  a\n\n- |1\n   a\n- |\n", ["a\n b", "a\n\n", "  a\n", ""]],
  ["a folded block", "s: >\n\n  a\n  b\n\n  c\n   d\n  e\n # f", "\na b\nc\n d\ne\n"],
  ["a line separator", 's: "a\u2028  b"', "a\u2028b"],
  ["a tab after a key", "s:\t1", 1],
  ["pairs in a list", 's: [a: 1, ? b, "c":2, -, d:e]', [{ a: 1 }, { b: null }, { c: 2 }, "-", "d:e"]],
  ["long keys", "s:\n  ? a\n  : - 1\n  ? b", { a: [1], b: null }],
  ["unknown tags", "s: [!Ref 1, !a {b: 1}, !!set {c}]", ["1", { b: 1 }, { c: null }]],
  ["an alias as a key", "s:\n  &k a: &v b\n  *v: *k", { a: "b", b: "a" }],
  ["an anchor that is used again", "s: [&a 1, &a [&a 2], *a]", [1, [2], 2]],
  ["a merge after its key", "s: {a: 1, b: 1, <<: {a: 2, b: 2}, b: 3}", { a: 2, b: 3 }],
  ["two merges", "s: {<<: {a: 1}, !!merge <<: {a: 2}}", { a: 2 }],
  ["a list of merges", "t: &t {a: 1}\ns: {<<: [*t, {a: 2, b: 2}]}", { a: 1, b: 2 }],
  ["a quoted merge key", 's: {"<<": {a: 1}}', { "<<": { a: 1 } }],
  ["the key __proto__", "s: {__proto__: {a: 1}}", JSON.parse('{"__proto__": {"a": 1}}')],
];

/** What follows `HEAD`, with the line and the cause of the refusal. */
export const REFUSED_VALUES: [string, string, number, string][] = [
  ["a tab as indentation", "s:\n\ta: 1", 5, "a tab"],
  ["a key between two levels", "s:\n    a: 1\n  b: 2", 6, "indentation"],
  ["a list item among keys", "s: 1\n- a", 5, "list item"],
  ["a key with no colon", "s: 1\nt\nu: 2", 5, "no colon"],
  ["a key under a value", "s: a\n  b: c", 5, "indented too far"],
  ["a bracket that stays open", "s: [a,\n  b\n---\n", 4, "not closed"],
  ["a quote that stays open", 's: "a\n---\nt: "b"', 4, "closing quote"],
  ["a question mark in brackets", "s: [a?b]", 4, "needs quotes"],
  ["two commas", "s: [a,,b]", 4, "comma"],
  ["a reserved first character", "s: @a", 4, "reserved character"],
  ["a template", "s: {{ .Values.a }}", 4, "render it first"],
  ["text that touches the separator", "---kind: Widget", 4, "out of place"],
  ["an alias into an earlier document", `s: &a 1\n---\n${HEAD}s: *a`, 9, "no anchor"],
  ["a merge of a number", "s:\n  <<: 1", 5, "no map"],
  ["a no-break space after a key", "s:\xa0a", 4, "no-break space"],
  ["a control character", "s: \x1b[0m", 4, "control character"],
];
