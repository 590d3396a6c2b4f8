import { COMPUTED } from "../../core/values/value";
import {
  compareQuantities,
  isMultipleOf,
  isWholeQuantity,
  parseQuantity,
} from "../../domain/kubernetes/syntax/quantity";

test.each(["1", "100m", "1.5Gi", "+1k", "-1", ".5", "5.", "1e3", "1E-3", "1E", "1Ei", " 1 ", "Mi", 0.5, 1e21])(
  "reads %j",
  (text) => expect(parseQuantity(text)).toBeDefined(),
);

test.each([
  "",
  " ",
  "1GB",
  "1GiB",
  "1K",
  "1ki",
  "1 Gi",
  "1\n",
  "1,5",
  "1e",
  "1e1.5",
  "1.2.3",
  "Pi",
  "e-10",
  "50%",
  true,
])("refuses %j", (text) => expect(parseQuantity(text)).toBeUndefined());

test("reads nothing from an unknown, or past a 64-bit exponent", () => {
  expect(parseQuantity(COMPUTED)).toBeUndefined();
  expect(parseQuantity("1e99999999999999999999")).toBeUndefined();
});

test.each([
  ["1Gi", "1024Mi", 0],
  ["1G", "1Gi", -1],
  [0.1, "100m", 0],
  ["9007199254740993", "9007199254740992", 1],
  ["-2", "-10", 1],
  ["-1", "0", -1],
  ["0e9", "-0", 0],
  ["1e2000000000", "9E", 1],
  ["1e-2000000000", "1n", 0],
  ["1.1n", "2n", 0],
  ["9Ei", "10Ei", 0],
])("compares %j with %j", (a, b, order) => {
  expect(Math.sign(compareQuantities(parseQuantity(a), parseQuantity(b)))).toBe(order);
});

test.each([
  ["2000m", true],
  ["1e2000000000", true],
  ["1500m", false],
])("knows whether %j is whole", (text, isWhole) => expect(isWholeQuantity(parseQuantity(text))).toBe(isWhole));

test.each([
  ["0", "2Mi", true],
  ["1Gi", "2Mi", true],
  ["3Mi", "2Mi", false],
  ["1G", "2Mi", false],
  ["4000", "2k", true],
  ["1", "1e2000000000", false],
  ["1e2000000000", "1Gi", true],
])("knows whether %j is a multiple of %j", (size, unit, isMultiple) => {
  expect(isMultipleOf(parseQuantity(size), parseQuantity(unit))).toBe(isMultiple);
});
