import type { types } from "@pulumi/aws";
import type { Resource } from "../../../core/graph/resource";
import type { Report } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { actionsOf, actionType } from "./load-balancers";

type Action = Field<types.input.lb.ListenerDefaultAction>;

/** The actions that end a request, with the inputs that can configure each. */
const FINAL_ACTIONS = new Map<string | undefined, ("targetGroupArn" | "forward" | "redirect" | "fixedResponse")[]>([
  ["forward", ["targetGroupArn", "forward"]],
  ["redirect", ["redirect"]],
  ["fixed-response", ["fixedResponse"]],
]);
const UNCHANGED = { protocol: "#{protocol}", host: "#{host}", port: "#{port}", path: "/#{path}", query: "#{query}" };
const consequence = "The provider or Elastic Load Balancing would refuse the action.";

/** What holds for the actions of a listener and of a listener rule alike. */
export function checkActions(resource: Resource, report: Report): void {
  const actions = actionsOf(resource);
  const finals = actions.items().filter((action) => FINAL_ACTIONS.has(actionType(action)));
  const onlyAuthenticates = actions.list()?.every((action) => actionType(action)?.startsWith("authenticate-"));
  if (finals.length > 1 || onlyAuthenticates) {
    report({
      at: actions,
      problem: "must have exactly one forward, redirect or fixed-response action.",
      consequence,
      fix: "end with one of them. To spread traffic, list the target groups in one action's forward.targetGroups.",
    });
  }
  for (const action of finals) checkAction(action, report);
}

function checkAction(action: Action, report: Report): void {
  const type = actionType(action);
  const settings = FINAL_ACTIONS.get(type) ?? [];
  if (settings.every((input) => action.get(input).isEmpty)) {
    report({
      at: action,
      problem: `is of type ${type}, but has no ${settings.join(" or ")}.`,
      consequence,
      fix: `set ${settings[0]}.`,
    });
    return;
  }
  const redirect = action.get("redirect").as();
  if (type === "redirect" && Object.entries(UNCHANGED).every(([part, same]) => redirect.get(part).or(same).is(same))) {
    const fix = "set its protocol, host, port or path.";
    report({ at: redirect, problem: "changes no part of the URL, and so would loop.", consequence, fix });
  }
}
