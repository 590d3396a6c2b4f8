import { readFileSync } from "node:fs";
import { limitsTable, stepsOf } from "../../domain/aws/limits";
import { awsInputInvalid } from "../../policies/aws";
import { findingsOf } from "../support/examples";

const { forms, groups } = limitsTable();
const rows = groups.flatMap(({ types, limits }) =>
  types.flatMap((type) => limits.map((limit) => ({ type, ...limit }))),
);

const declarations = (file) => readFileSync(require.resolve(`@pulumi/aws/${file}.d.ts`), "utf8");
const nestedTypes = declarations("types/input");

/** The body of a declaration in the SDK's generated typings, which close it at the indentation it opened with. */
function bodyOf(source, opening, indent) {
  const start = source.indexOf(`${opening} {`);
  return start < 0 ? "" : source.slice(start, source.indexOf(`\n${indent}}`, start));
}

/** The SDK's type for a path, as text, or undefined if the SDK has no such input. */
function sdkType(token, path) {
  const [, file, name] = token.split(":");
  let body = bodyOf(declarations(file), `export interface ${name}Args`, "");
  let type;
  for (const step of stepsOf(path)) {
    if (step === "[]" || step === "{}") {
      const mark = step === "[]" ? "[]" : "[key: string]";
      type = type?.includes(mark) ? type.replace(mark, "") : undefined;
      continue;
    }
    if (type?.includes("[]")) return undefined;
    type = new RegExp(`^ +${step}\\??: ([^;]+);`, "m").exec(body)?.[1];
    const [, namespace, nested] = /inputs\.(\w+)\.(\w+)/.exec(type) ?? [];
    body = nested ? bodyOf(bodyOf(nestedTypes, `namespace ${namespace}`, ""), `interface ${nested}`, "    ") : "";
  }
  return type;
}

/** Values on each side of each of the row's limits. */
function samplesOf({ length, range, count, form, oneOf, spelling }) {
  const samples = [];
  const addBounds = (bounds, make) => {
    if (bounds?.min !== undefined) samples.push([make(bounds.min), true], [make(bounds.min - 1), false]);
    if (bounds?.max !== undefined) samples.push([make(bounds.max), true], [make(bounds.max + 1), false]);
  };
  const { good = "a", bad } = forms[form] ?? {};
  // Repeating an inner character keeps every form's start and end.
  const stretch = (size) =>
    good
      .slice(0, -1)
      .padEnd(size, "a")
      .slice(0, size - 1) + good.at(-1);
  addBounds(length, stretch);
  addBounds(range, (number) => number);
  addBounds(count, (size) => Array.from({ length: size }, (_, index) => String(index).padEnd(40, "a")));
  if (form) samples.push([good, true], [bad, false]);
  for (const value of oneOf ?? spelling ?? []) samples.push([value, true], [`_${value}`, false]);
  if (oneOf || spelling) samples.push(["novel", !oneOf]);
  return samples;
}

function isAccepted(type, path, value) {
  const wrap = (inner, step) => (step === "[]" ? [inner] : { [step === "{}" ? "key" : step]: inner });
  const inputs = stepsOf(path).reduceRight(wrap, value);
  return findingsOf([awsInputInvalid], { resources: { subject: { type, inputs } } }).length === 0;
}

describe.each(rows)("$type $path", (row) => {
  test("is an input of the SDK, of the kind that the row limits", () => {
    const kind = (row.count && /\[\]/) || (row.range && /<number\b/) || /^(?!.*\[\]).*<(string|enums)\b/s;
    expect(sdkType(row.type, row.path)).toMatch(kind);
  });

  test("accepts and refuses values on each side of the limit", () => {
    const samples = samplesOf(row);
    expect(samples).not.toEqual([]);
    expect(samples.map(([value]) => [value, isAccepted(row.type, row.path, value)])).toEqual(samples);
  });
});

test("every group names its source, and every form is used", () => {
  for (const { source } of groups) expect(source).toMatch(/^https:\/\//);
  expect(new Set(rows.flatMap(({ form }) => form ?? []))).toEqual(new Set(Object.keys(forms)));
});
