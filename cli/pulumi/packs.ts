// The policy packs of a preview, and their config files.
import { devNull } from "node:os";
import { join, resolve } from "node:path";
import { followLinks } from "../files";
import { PACKAGE_ROOT } from "../installation";
import { Refusal } from "../refusal";
import { type PulumiArguments, writeCsv } from "./arguments";

export interface Pack {
  readonly folder: string;
  readonly config?: string;
}

/** The build makes it from crossguard/relay.ts. */
export const RELAY: Pack = { folder: join(PACKAGE_ROOT, "dist", "relay") };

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
