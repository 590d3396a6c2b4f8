import { isDefaultProvider, providerIsAtMost, providerVersion } from "../../../core/graph/provider";
import type { Resource } from "../../../core/graph/resource";
import { resourceRule } from "../../../core/rules";
import { quote } from "../../../core/values/path";
import { providerChanges, versionedType } from "../../../domain/aws/provider-releases";

export const awsProviderInputUnsupported = resourceRule({
  name: "aws-provider-input-unsupported",
  summary: "A resource must not use a type, input or value that is newer than its aws provider.",
  level: "mandatory",
  stage: "preview",
  source: "https://github.com/pulumi/pulumi-eks/issues/1578",
  fix: "Upgrade the `@pulumi/aws` package that constructs the provider.",
  notes:
    "This happens when an explicit provider comes from an older `@pulumi/aws` than the resource does. The children of an eks component inherit such a provider, and the component sets new inputs by itself. A provider that states no version passes.",
  reads: versionedType,
  check(resource, report) {
    const { added, values } = providerChanges();
    for (const { absentIn, presentIn, inputs } of added.get(resource.type) ?? []) {
      if (!providerIsAtMost(resource, absentIn)) continue;
      const fix = upgrade(resource, `${presentIn} or later`);
      if (!inputs) {
        const problem = `This resource type is newer than its provider, aws ${providerVersion(resource)}.`;
        report({
          at: resource,
          problem,
          consequence: 'The provider would refuse it ("unrecognized resource type").',
          fix,
        });
        return;
      }
      for (const field of inputs.map((path) => resource.inputs.at(path)).filter(({ isPresent }) => isPresent)) {
        const problem = `is an input that aws ${providerVersion(resource)} does not have yet.`;
        report({ at: field, problem, consequence: 'The provider would refuse it ("Invalid or unknown key").', fix });
      }
    }
    for (const row of values.get(resource.type) ?? []) {
      const field = resource.inputs.get(row.input);
      if (!field.is(...row.values) || !providerIsAtMost(resource, row.absentIn)) continue;
      report({
        at: field,
        problem: `is ${field.string()}, a value that is newer than the provider, aws ${providerVersion(resource)}.`,
        consequence: 'The provider would refuse it as if it were misspelt ("expected … to be one of").',
        fix: upgrade(resource, "its newest release"),
      });
    }
  },
});

function upgrade({ provider, ancestorTypes }: Resource, release: string): string {
  if (!provider || isDefaultProvider(provider)) return `upgrade @pulumi/aws to ${release}.`;
  const inherited = ancestorTypes.some((type) => type.startsWith("eks:")) ? ", which the eks component passes on," : "";
  return `upgrade the @pulumi/aws that constructs the provider ${quote(provider.name)}${inherited} to ${release}.`;
}
