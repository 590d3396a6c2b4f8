import { allRules } from "../../policies";
import { exampleFiles, loadExamples } from "./examples";

const pattern = new RegExp(process.env.RULE ?? "");
const files = exampleFiles();

/** Each rule with its examples. `RULE=regex npx jest tests/rules` narrows the run. */
export const selectedRules = allRules
  .filter(({ name }) => pattern.test(name) && files.has(name))
  .map((rule) => ({ name: rule.name, rule, examples: loadExamples(rule) }));
