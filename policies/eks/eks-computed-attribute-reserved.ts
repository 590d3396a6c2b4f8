import { providerIsAfter } from "../../core/graph/provider";
import { typesWhere } from "../../core/graph/resource-type";
import { resourceRule } from "../../core/rules";
import { table } from "../../core/table";
import { cluster } from "../../domain/eks/types";

const computed = table<{ newestRelease: string; attributes: Record<string, string[]> }>("eks-computed");

export const eksComputedAttributeReserved = resourceRule({
  name: "eks-computed-attribute-reserved",
  summary: "An EKS resource must not set an attribute that only AWS decides.",
  level: "mandatory",
  stage: "preview",
  source: "https://github.com/hashicorp/terraform-plugin-sdk/blob/v2.31.0/helper/schema/schema.go",
  fix: "Remove the input, and read the value from the resource's outputs.",
  notes:
    "The provider refuses the attribute even when its value is unknown. On a release newer than the pack's table " +
    "the finding is an advisory, since that release may have made the attribute configurable.",
  isAboutUnknowns: true,
  reads: typesWhere("`aws:eks/*` resources", (token) => token.startsWith("aws:eks/")),
  check(resource, report) {
    const { newestRelease, attributes } = computed();
    const fields = (attributes[resource.type] ?? []).map((name) => resource.inputs.get(name));
    if (resource.is(cluster)) {
      // The SDK's types offer these as inputs, so the generated table cannot tell them apart.
      const vpc = resource.inputs.get("vpcConfig");
      const network = resource.inputs.get("kubernetesNetworkConfig");
      if (vpc.isPresent) fields.push(vpc.get("vpcId"), vpc.get("clusterSecurityGroupId"));
      if (network.isPresent) fields.push(network.get("serviceIpv6Cidr"));
    }
    for (const field of fields.filter(({ isPresent, isComputed }) => isPresent || isComputed)) {
      report({
        at: field,
        problem: "is set, but only AWS decides it.",
        consequence: 'The provider would refuse the resource ("Value for unconfigurable attribute").',
        fix: `remove ${field.path}, and read it from the resource's outputs instead.`,
        doubt: providerIsAfter(resource, newestRelease) && "the failure is not certain.",
      });
    }
  },
});
