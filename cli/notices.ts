// What only the command says, since the pack reads no files.
import type { Fault } from "../core/finding";
import type { Notice } from "../core/notices";

export const separatorMissing: Notice = {
  name: "preflight-separator-missing",
  summary: "Each object in a YAML file needs a `---` line before it, or kubectl drops one without a word.",
  level: "advisory",
  fix: "Put a line with only `---` between the objects, with no indentation.",
};

export const separatorFault: Fault = {
  problem: "Another object starts on this line, with no `---` before it.",
  consequence: "kubectl would make one object of the two without an error, and only that one was checked.",
  fix: "put a line with only `---` above this one, with no indentation.",
};
