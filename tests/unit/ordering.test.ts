import { waitsFor } from "../../core/graph/ordering";
import { buildStack, output } from "../support/stack-spec";

const thing = (inputs = {}, options = {}) => ({ type: "acme:index:Thing", inputs: { size: 1, ...inputs }, ...options });

test("waiting follows inputs, providers, ancestors and components, and survives a cycle", () => {
  const stack = buildStack({
    resources: {
      first: thing({}, { parent: "group" }),
      group: { type: "acme:index:Group", component: true },
      sibling: thing({}, { parent: "group" }),
      byInput: thing({ id: output("first", "id") }),
      provider: { type: "pulumi:providers:acme", dependsOn: ["byInput"] },
      byProvider: thing({}, { provider: "provider" }),
      later: { type: "acme:index:Group", component: true, dependsOn: ["first"] },
      byParent: thing({}, { parent: "later" }),
      byComponent: thing({}, { dependsOn: ["group"] }),
      loopA: thing({}, { dependsOn: ["loopB", "first"] }),
      loopB: thing({}, { dependsOn: ["loopA"] }),
    },
  });
  const first = stack.resources.find(({ name }) => name === "first");
  const free = stack.resources.filter((resource) => !waitsFor(stack, resource, first)).map(({ name }) => name);
  expect(free.sort()).toEqual(["default", "first", "group", "sibling"]);
});
