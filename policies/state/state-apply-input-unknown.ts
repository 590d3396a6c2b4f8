import { cached } from "../../core/cache";
import type { Plan } from "../../core/graph/plan";
import type { Resource } from "../../core/graph/resource";
import { anyResource } from "../../core/graph/resource-type";
import { stateRule } from "../../core/rules";
import { quote } from "../../core/values/path";
import { COMPUTED, contains } from "../../core/values/value";

const IDENTIFYING_OUTPUTS = ["id", "arn", "endpoint"];
/** A shorter id may equal an unrelated input by chance. */
const SHORTEST_IDENTIFIER = 8;

export const stateApplyInputUnknown = stateRule({
  name: "state-apply-input-unknown",
  summary: "A delete in a preview should be real, not the shadow of a resource made inside an apply on an unknown.",
  level: "advisory",
  whyAdvisory: "no preview says where a resource was declared, so the delete may be real.",
  stage: "deploy",
  source: "https://www.pulumi.com/docs/iac/concepts/inputs-outputs/apply/",
  fix: "Declare the resource outside `apply`, and pass it the Output.",
  notes:
    "A preview does not run an `apply` on an unknown, so what the callback would declare shows as deleted. The rule " +
    "goes by signs: the deleted resource uses one that is being replaced, its provider's settings are unknown, or " +
    "its component waits for an unknown. An `apply` on anything else leaves no sign.",
  isAboutUnknowns: true,
  reads: anyResource,
  check({ operation, resource }, report, plan) {
    if (operation !== "delete" || resource.isComponent || resource.type.startsWith("pulumi:providers:")) return;
    const sign = replacedSource(resource, plan) ?? unknownProvider(resource, plan) ?? waitingComponent(resource, plan);
    if (!sign) return;
    report({
      at: resource,
      problem: `The preview shows a delete that may not happen: ${sign}.`,
      consequence:
        "A resource made inside an apply on an unknown is missing from the preview, and the deploy keeps or replaces it unchecked.",
      fix: "declare it outside apply and pass it the Output (for eks.Cluster, give fargate known values). If you removed it, ignore this.",
    });
  },
});

const replacedByIdentifier = cached((plan: Plan) => {
  const index = new Map<unknown, Resource>();
  for (const { operation, old } of plan.changes) {
    if (operation !== "replace" || !old) continue;
    for (const key of IDENTIFYING_OUTPUTS) {
      const identifier = plan.before.outputs(old).get(key).string() ?? "";
      if (identifier.length >= SHORTEST_IDENTIFIER) index.set(identifier, old);
    }
  }
  return index;
});

function replacedSource(resource: Resource, plan: Plan): string | undefined {
  let source = plan.before.dependencies(resource).find((other) => plan.changeOf(other)?.operation === "replace");
  // Inside an apply the value is plain, so it leaves no edge.
  contains(resource.inputs.raw, (part) => {
    source ??= replacedByIdentifier(plan).get(part);
    return source !== undefined;
  });
  return source && `it uses ${quote(source.name)}, whose outputs are unknown until it is replaced`;
}

function unknownProvider(resource: Resource, plan: Plan): string | undefined {
  const provider = plan.after.get(resource.provider?.urn);
  return provider && hasComputed(provider)
    ? `the settings of its provider ${quote(provider.name)} are unknown`
    : undefined;
}

function waitingComponent(resource: Resource, plan: Plan): string | undefined {
  const isNew = (other: Resource): boolean => ["create", "replace"].includes(plan.changeOf(other)?.operation ?? "");
  const component = plan.before
    .ancestors(resource)
    .flatMap((ancestor) => plan.after.get(ancestor.urn) ?? [])
    .find((kept) => kept.isComponent && (hasComputed(kept) || plan.after.dependencies(kept).some(isNew)));
  return component && `its component ${quote(component.name)} waits for a value that is unknown`;
}

const hasComputed = cached((resource: Resource) => contains(resource.inputs.raw, (part) => part === COMPUTED));
