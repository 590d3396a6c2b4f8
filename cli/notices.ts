// What only the command says, since the pack reads no files.
import type { Fault } from "../core/rules";
import type { Notice } from "../core/session/notices";

export const separatorMissing: Notice = {
  name: "preflight-separator-missing",
  summary: "Each object in a YAML file needs a `---` line before it, or kubectl drops one without a word.",
  level: "advisory",
  whyAdvisory: "kubectl gives no error.",
  fix: "Put a line with only `---` between the objects, with no indentation.",
};

export const separatorFault: Fault = {
  problem: "What starts on this line follows a whole object, with no `---` between them.",
  consequence: "kubectl would send only one object for the two, without an error. The rest went unchecked.",
  fix: "put a line with only `---` above this one, with no indentation.",
};
