import { type Report, resourceRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { addonArgument, factsOf, knownAddons } from "../../domain/eks/addons";
import { eksRefuses } from "../../domain/eks/refusal";
import { addon } from "../../domain/eks/types";

const VERSION = /^v\d+\.\d+\.\d+-eksbuild\.[0-9A-Za-z]+$/;
/** No "v", no build, or the tag of a kube-proxy image. */
const WRONG_VERSION = /^[^v]|^v[\d.]*$|-minimal-/;

export const eksAddonInputInvalid = resourceRule({
  name: "eks-addon-input-invalid",
  summary: "An add-on's name and version must have the form that EKS knows.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/APIReference/API_CreateAddon.html",
  fix: "Take the name and version from `aws eks describe-addon-versions`.",
  notes:
    "A name blocks only when it is a known misspelling of an AWS add-on. A version blocks when it lacks its `v` or its build, or is an image's tag; any other unusual form is an advisory, as is a missing build on an add-on that the pack does not know.",
  reads: addon,
  check(resource, report) {
    const { inputs } = resource;
    if (!factsOf(resource)) checkName(inputs.get("addonName"), report);

    const version = inputs.get("addonVersion");
    const text = version.string();
    if (text && !VERSION.test(text)) {
      report({
        at: version,
        problem: "is not an add-on version of the form vX.Y.Z-eksbuild.N.",
        consequence: eksRefuses("Addon version specified is not supported", "the add-on"),
        fix: `set ${addonArgument(version)} to a version from aws.eks.getAddonVersion, or leave it out to get the default.`,
        doubt:
          (!WRONG_VERSION.test(text) || (text.startsWith("v") && !factsOf(resource))) && "the failure is not certain.",
      });
    }
  },
});

function checkName(field: Field, report: Report): void {
  const written = field.string()?.trim().toLowerCase().replace(/[\s_]/g, "-");
  if (written === undefined) return;
  for (const [name, { misnomers }] of knownAddons()) {
    if (written !== name && !misnomers?.includes(written)) continue;
    report({
      at: field,
      problem: "is not the name under which EKS offers this add-on.",
      consequence: eksRefuses("specified is not supported in … kubernetes version", "the add-on"),
      fix: `set ${addonArgument(field)} to "${name}".`,
    });
  }
}
