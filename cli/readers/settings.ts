import { quote } from "../../core/values/path";
import { inFile, Refusal } from "../refusal";
import { NULL_SCALAR } from "./kubectl-scalars";
import { type Fields, isFields, readText } from "./text";
import { parseYaml } from "./yaml-documents";

/** Reads the `config` of a Pulumi.STACK.yaml file. Scalars stay text, so that an unquoted 1.30 keeps its zero. */
export function readStackConfig(file: string): Fields {
  return inFile(file, () => {
    const settings = parseYaml(readText(file), [NULL_SCALAR])[0]?.value ?? {};
    const config = isFields(settings) ? (settings.config ?? {}) : undefined;
    if (!isFields(config)) throw new Refusal("is no stack config: it must be a map, with the settings under `config`");
    const stray = Object.keys(settings).find((key) => key.startsWith("preflight:"));
    if (stray) throw new Refusal(`has ${quote(stray)} at the top level: indent it under \`config\``);
    return config;
  });
}
