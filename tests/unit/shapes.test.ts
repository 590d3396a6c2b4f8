import { Resource } from "../../core/graph/resource";
import {
  among,
  atLeastOne,
  atMostOne,
  countWithin,
  excluded,
  filled,
  flatten,
  inRange,
  lengthWithin,
  namesIn,
  namesOneOf,
  notBoth,
  ordered,
  required,
  speltAs,
  unique,
  wellFormed,
} from "../../core/rules";
import { COMPUTED, MASKED, UNSEEN } from "../../core/values/value";

const inputsOf = (inputs) =>
  new Resource({ urn: "", type: "acme:index:Thing", name: "", inputs: { x: 1, ...inputs } }).inputs;
const said = (faults) => flatten(faults).map(({ at, problem, fix }) => `${at.path} ${problem} ${fix}`.trim());
const digits = { name: "a number", rule: "digits", accepts: (text) => /^\d+$/.test(text) };

/** A shape over `a` and `b`, inputs that break it with what it then says, and inputs at the edge of passing. */
const SHAPES = {
  required: [(a) => required("here", a), { a: "" }, "a is required here. set it.", { a: 0 }],
  filled: [filled, { a: [] }, "a is empty. give it a value.", {}],
  excluded: [(a) => excluded("it is late", a), { a: "x" }, "a is set, but it is late. remove it.", { a: [] }],
  notBoth: [notBoth, { a: 1, b: 2 }, "b is set, but so is a. keep one of the two.", { a: "", b: 2 }],
  atMostOne: [
    (a) => atMostOne(a.resource.inputs, ["a", "b"]),
    { a: 1, b: 2 },
    "The resource sets a and b, which exclude each other. keep one of them.",
    { a: 1 },
  ],
  atLeastOne: [
    (a) => atLeastOne(a, ["p", "q"]),
    { a: { p: [] } },
    "a sets neither p nor q. set one of them.",
    { a: { q: 1 } },
  ],
  inRange: [(a) => inRange(a, { min: 1, max: 9 }), { a: 10 }, "a is above 9. use a number from 1 to 9.", { a: 9 }],
  lengthWithin: [
    (a) => lengthWithin(a, { max: 2 }),
    { a: "abc" },
    "a is longer than 2 characters. use a length of at most 2 characters.",
    { a: "😀😀" },
  ],
  countWithin: [
    (a) => countWithin(a, { max: 1 }, { isSet: true }),
    { a: [1, 2] },
    "a has more than 1 entry. keep at most 1.",
    { a: [1, 1, COMPUTED] },
  ],
  "countWithin, of at least 1": [(a) => countWithin(a, { min: 1 }), { a: [] }, "a is empty. add an entry.", { a: [1] }],
  "wellFormed, with its own problem": [
    (a) => wellFormed(a, { ...digits, problem: "is a word." }),
    { a: "x" },
    "a is a word. use digits.",
    { a: "1" },
  ],
  wellFormed: [(a) => wellFormed(a, digits), { a: "x" }, "a is not a number. use digits.", { a: "" }],
  among: [
    (a) => among(a, ["On", "Off"]),
    { a: "Yes" },
    "a is not one of the supported values. use On or Off.",
    { a: "On" },
  ],
  speltAs: [
    (a) => speltAs(a, ["ON_DEMAND"]),
    { a: "on-demand" },
    "a is not one of the supported values, as it is spelt. write it as ON_DEMAND.",
    { a: "NEW" },
  ],
  ordered: [ordered, { a: 2, b: 1 }, "a is greater than b. lower it, or raise b.", { a: 1, b: 1 }],
  unique: [
    (a, b) => unique([a, b]),
    { a: "x", b: "x" },
    "b is a duplicate of a. change or remove one of the two.",
    { a: "", b: "" },
  ],
  namesOneOf: [
    (a, b) => namesOneOf(a, namesIn(b), "volume"),
    { a: "x", b: [] },
    "a names no volume. give it the exact name of a volume, or add one of that name.",
    { a: "x", b: [{ name: COMPUTED }] },
  ],
};

describe.each(Object.entries(SHAPES))("%s", (_, [shape, breaking, words, passing]) => {
  const judge = (inputs) => said(shape(inputsOf(inputs).get("a"), inputsOf(inputs).get("b")));

  test("words the fault, and passes what is just inside", () => {
    expect([judge(breaking), judge(passing)]).toEqual([[words], []]);
  });

  test("is silent once any value that it needs is unknown", () => {
    const forgotten = Object.keys(breaking).flatMap((key) =>
      [COMPUTED, UNSEEN].map((unknown) => ({ ...breaking, [key]: unknown })),
    );
    expect(forgotten.flatMap(judge)).toEqual([]);
  });
});

test("a masked secret is set, whatever it holds", () => {
  const secret = inputsOf({ a: MASKED }).get("a");
  expect(said([required("", secret), wellFormed(secret, digits), excluded("it is late", secret)])).toHaveLength(1);
});
