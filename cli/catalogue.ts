import { lazy } from "../core/cache";
import type { Rule } from "../core/rules";
import { type Notice, notices } from "../core/session/notices";
import { allRules } from "../policies";
import { separatorMissing } from "./notices";

/** Everything that a finding can be named after, by name. */
export const catalogue = lazy(
  (): ReadonlyMap<string, Rule | Notice> =>
    new Map([...allRules, ...notices, separatorMissing].map((rule) => [rule.name, rule])),
);
