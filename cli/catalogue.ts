import { lazy } from "../core/cache";
import { type Notice, notices } from "../core/session/notices";
import type { AnyRule } from "../core/rules/rule";
import { allRules } from "../policies";
import { separatorMissing } from "./notices";

/** Everything that a finding can be named after, by name. */
export const catalogue = lazy(
  (): ReadonlyMap<string, AnyRule | Notice> =>
    new Map([...allRules, ...notices, separatorMissing].map((rule) => [rule.name, rule])),
);
