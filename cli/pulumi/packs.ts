// The policy packs of a preview, and their config files.
import { readFileSync } from "node:fs";
import { devNull } from "node:os";
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { stateRules } from "../../policies";
import { catalogue } from "../catalogue";
import { followLinks, withScratchFile } from "../files";
import { PACKAGE_ROOT } from "../installation";
import { parseJson } from "../readers/documents";
import type { PolicyConfig } from "../readers/policy-config";
import type { Fields } from "../readers/text";
import { Refusal } from "../refusal";
import { type PulumiArguments, writeCsv } from "./arguments";

export interface Pack {
  readonly folder: string;
  readonly config?: string;
}

/**
 * Pulumi pairs packs with configs by position. A config that pairs with this very pack, or with none, is this pack's.
 * @param flagged The config that the command's own flag names, which wins.
 */
export function packsOf(pulumi: PulumiArguments, flagged?: string): { others: Pack[]; ownConfig?: string } {
  const { cwd, policyPacks, policyPackConfigs } = pulumi;
  const packs = policyPacks.map((folder, index) => ({ folder, config: policyPackConfigs[index] }));
  const isOwn = ({ folder }: Pack): boolean => followLinks(resolve(cwd, folder)) === followLinks(PACKAGE_ROOT);
  const [spare = packs.find(isOwn)?.config, excess] = policyPackConfigs.slice(packs.length);
  if (excess !== undefined) throw new Refusal("there are more --policy-pack-config files than policy packs");
  return {
    others: packs.filter((pack) => !isOwn(pack)),
    ownConfig: flagged ?? (spare ? resolve(cwd, spare) : undefined),
  };
}

export function packFlags(packs: readonly Pack[]): string[] {
  const folders = packs.map(({ folder }) => folder);
  // Pulumi wants a config for each pack or for none.
  const configs = packs.some(({ config }) => config) ? packs.map(({ config }) => config || devNull) : [];
  return [
    ...(folders.length > 0 ? [`--policy-pack=${writeCsv(folders)}`] : []),
    ...(configs.length > 0 ? [`--policy-pack-config=${writeCsv(configs)}`] : []),
  ];
}

/**
 * Runs a step with this pack's config in a file that Pulumi takes. That is the user's own, unless it is no plain
 * UTF-8, or gives no level in an entry that is no policy: Pulumi refuses both.
 */
export function withOwnPack<T>(
  file: string | undefined,
  config: PolicyConfig,
  use: (pack: Pack) => Promise<T>,
): Promise<T> {
  const useWith = (path?: string): Promise<T> => use({ folder: PACKAGE_ROOT, config: path });
  if (!file) return useWith();
  const lacksLevel = ["all", ...stateRules.map(({ name }) => name)].some(
    (name) => config.settings.has(name) && !config.settings.get(name)?.level,
  );
  const wanted = lacksLevel ? config.withPolicies(everyLevel(config)) : config.document;
  return isDeepStrictEqual(parseJson(readFileSync(file, "utf8")), wanted)
    ? useWith(resolve(file))
    : withScratchFile("policy-config.json", JSON.stringify(wanted), useWith);
}

/** Once every rule is named, the level under `all` changes nothing. */
function everyLevel({ settings, levelOf }: PolicyConfig): Fields {
  return Object.fromEntries(
    [{ name: "all", level: "advisory" } as const, ...catalogue().values()].map((rule) => [
      rule.name,
      { ...settings.get(rule.name)?.properties, enforcementLevel: levelOf(rule) },
    ]),
  );
}
