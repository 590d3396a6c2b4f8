import type { AnyRule, Rule, StateRule } from "../core/rules/rule";
import * as aws from "./aws";
import * as eks from "./eks";
import * as kubernetes from "./kubernetes";
import * as pulumi from "./pulumi";
import * as state from "./state";

const byName = (a: AnyRule, b: AnyRule): number => (a.name < b.name ? -1 : 1);

/** The rules that are policies of the pack, by name. */
export const rules: readonly Rule[] = Object.values<Rule>({ ...aws, ...eks, ...kubernetes, ...pulumi }).sort(byName);

/** The rules that need the old state, which only the command sees. */
export const stateRules: readonly StateRule[] = Object.values<StateRule>(state).sort(byName);

export const allRules: readonly AnyRule[] = [...rules, ...stateRules];
