import type { Report } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { expectRange, expectWellFormed } from "../expect";
import { refused } from "../refusal";
import { portName } from "../syntax/names";

export const PROTOCOLS = ["TCP", "UDP", "SCTP"];
export const HIGHEST_PORT = 65535;

export function expectPortNumberOrName(field: Field, report: Report): void {
  expectRange(field, report, 1, HIGHEST_PORT);
  if (/^\d+$/.test(field.string() ?? "")) {
    report({
      at: field,
      problem: "is a number written as a string, so it is read as the name of a port.",
      consequence: refused("must contain at least one letter (a-z)"),
      fix: "write the number without quotes.",
    });
  } else expectWellFormed(field, report, portName);
}
