import type { Policies } from "@pulumi/policy";
import { toPolicies } from "./crossguard/policies";
import { Preview } from "./crossguard/preview";
import { refuseUnsupportedSdk } from "./crossguard/sdk-support";
import { allRules, rules } from "./policies";

refuseUnsupportedSdk();

/**
 * Every policy of the pack, for a pack of your own: `new PolicyPack("ours", { policies: [...policies, ...ours] })`.
 * Filter it as you like, but keep its order: the last policies report on the waivers that the others used.
 */
export const policies: Policies = toPolicies(rules, new Preview(allRules));
