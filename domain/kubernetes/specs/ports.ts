import type { Field } from "../../../core/values/field";
import type { Report } from "../../../core/session/finding";
import { refused } from "../expect/refusal";
import { expectRange, expectWellFormed } from "../expect/values";
import { portName } from "../syntax/names";

export const PROTOCOLS = ["TCP", "UDP", "SCTP"];
export const HIGHEST_PORT = 65535;

export function expectPortNumberOrName(field: Field, report: Report): void {
  expectRange(field, report, 1, HIGHEST_PORT);
  if (/^\d+$/.test(field.string() ?? "")) {
    report(field, {
      problem: "is a number written as a string, so it is read as the name of a port.",
      consequence: refused("must contain at least one letter (a-z)"),
      fix: "write the number without quotes.",
    });
  } else expectWellFormed(field, report, portName);
}
