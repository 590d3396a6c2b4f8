import { compilePattern } from "../../domain/kubernetes/custom/patterns";

const { raw } = String;

describe.each<[string, { accepts: string[]; refuses: string[] }]>([
  ["repeat counts", { accepts: ["a{1000}", "a{0,1000}", "a{,1001}"], refuses: ["a{1001}", "a{1,1001}", "a{2,1}"] }],
  [
    "nested repeats",
    {
      accepts: ["(a{10}){100}", "(a+)*", "a+?"],
      refuses: ["(a{100}){11}", "((a{10}){10}){11}", raw`([a-z]{1,63}\.){1,127}`, "a**", "a++", "a{2}{3}"],
    },
  ],
  [
    "escapes",
    {
      accepts: [raw`\Aa\z`, raw`\_\-\/`, raw`\x{1F600}`, raw`\Q(\E`, raw`\pL\p{Greek}`],
      refuses: [raw`(a)\1`, "\\u0041", raw`a\Z`, raw`\é`, raw`\p{Nope}`, "a\\"],
    },
  ],
  [
    "classes",
    {
      accepts: ["[[:alpha:]]", "[]a]", raw`[\w-.]`],
      refuses: ["[]", "[^]", "[[:nope:]]", "[z-a]", raw`[a-\d]`, raw`[\b]`, "[a-z"],
    },
  ],
  [
    "flags and groups",
    {
      accepts: ["(?i)a", "a(?s:.)", "(?U)a+", "(?i-m)a", "(?P<word>a)"],
      refuses: ["(?x)a", "(?=a)", "(?!a)", "(?<=a)b", "(?>a)", "(a"],
    },
  ],
])("%s", (_topic, { accepts, refuses }) => {
  test.each(accepts)("RE2 accepts %s", (pattern) => expect(compilePattern(pattern)).toBeDefined());
  test.each(refuses)("RE2 refuses %s", (pattern) => expect(compilePattern(pattern)).toBeUndefined());
});

test("a pattern is compiled once", () => {
  expect(compilePattern("^a+$")).toBe(compilePattern("^a+$"));
});
