// Doubts that any check may have. Each gives the reason, or false.
import type { Stack } from "../../graph/stack";
import type { Field } from "../../values/field";

/** Under `ignoreChanges` an existing resource shows an old value, which may have been changed outside the program. */
export function ifIgnored(...fields: Field[]): string | false {
  return (
    fields.some((field) => field.isIgnored) && "under ignoreChanges, the real value may have been changed elsewhere."
  );
}

/** For a fault that is likely anyway, and certain only if the stack holds nothing else. */
export function ifIncomplete(stack: Stack): string | false {
  return !stack.proves("complete") && "this run does not show every resource of the stack.";
}
