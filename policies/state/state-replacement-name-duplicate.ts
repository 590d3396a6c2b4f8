import type { Resource } from "../../core/graph/resource";
import { anyOf } from "../../core/graph/resource-type";
import { stateRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { uniquelyNamed, uniqueNames } from "../../domain/aws/unique-names";
import { accessEntry, addon, podIdentityAssociation } from "../../domain/eks/types";
import { replacementCause } from "../../domain/pulumi/replacement";

const SCOPE_INPUTS = { account: [], region: [], cluster: ["clusterName"], VPC: ["vpcId"] };

export const stateReplacementNameDuplicate = stateRule({
  name: "state-replacement-name-duplicate",
  summary: "A resource with a fixed name must be deleted before its replacement is created.",
  level: "mandatory",
  stage: "deploy",
  source: "https://www.pulumi.com/docs/iac/concepts/options/deletebeforereplace/",
  fix: "Let Pulumi name the resource, give the new one another name, or set `deleteBeforeReplace`.",
  notes:
    "Where the provider itself asks to delete first, the preview shows that, and the rule is silent. " +
    "So it is when the provider changes too, since that may mean another account or region.",
  reads: anyOf(uniquelyNamed, accessEntry, addon, podIdentityAssociation),
  check(change, report) {
    const { resource, old, createsFirst } = change;
    if (!createsFirst || !old || change.changesProvider) return;
    const [input = "", ...scope] = identifyingInputs(resource);
    const name = resource.inputs.get(input);
    const keys = [input, "region", ...scope];
    if (!name.string() || !keys.every((key) => isSame(old.inputs.get(key), resource.inputs.get(key)))) return;
    report({
      at: name,
      problem: `stays the same, while ${replacementCause(change)} replaces the resource and the old one is deleted last.`,
      consequence: "AWS would refuse to create the new one, because one of that name already exists.",
      fix: change.isRetained
        ? `change ${input}: retainOnDelete keeps the old one for good.`
        : `change ${input}, or set the option deleteBeforeReplace: true and accept the gap.`,
      doubt:
        uniqueNames.get(resource.type)?.isIdempotent &&
        !change.replaceReasons?.length &&
        "the preview names no changed setting, and AWS accepts a repeat of the same request.",
    });
  },
});

/** The input that holds the name, then those that say what it is unique in. */
function identifyingInputs({ type }: Resource): string[] {
  if (accessEntry.matches(type)) return ["principalArn", "clusterName"];
  if (addon.matches(type)) return ["addonName", "clusterName"];
  if (podIdentityAssociation.matches(type)) return ["serviceAccount", "namespace", "clusterName"];
  const unique = uniqueNames.get(type);
  return unique ? [unique.input, ...SCOPE_INPUTS[unique.scope]] : [];
}

function isSame(old: Field, next: Field): boolean {
  return !next.isUnknown && old.raw === next.raw;
}
