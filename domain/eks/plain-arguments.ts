import type { Resource } from "../../core/graph/resource";
import type { Field } from "../../core/values/field";
import { clusterComponent, managedNodeGroupComponent } from "./types";

/** The arguments that a component reads before their value is known, to decide which resources it makes. */
export function decidingArguments(component: Resource): Field[] {
  if (component.is(managedNodeGroupComponent)) {
    const names = ["bootstrapExtraArgs", "kubeletExtraArgs", "enableIMDSv2", "enableEfaSupport"] as const;
    return names.map((name) => component.inputs.get(name));
  }
  if (!component.is(clusterComponent)) return [];
  const { inputs } = component;
  const names = [
    "authenticationMode",
    "createInstanceRole",
    "createOidcProvider",
    "nodeGroupOptions",
    "skipDefaultNodeGroup",
    "skipDefaultSecurityGroups",
    "storageClasses",
    "useDefaultVpcCni",
  ] as const;
  const within = (parent: Field, children: Field[]): Field[] => (parent.isUnknown ? [parent] : children);
  const switches = (parent: Field, ...keys: string[]): Field[] =>
    within(
      parent,
      keys.map((key) => parent.get(key)),
    );
  const entries = inputs.get("accessEntries");
  return [
    ...names.map((name) => inputs.get(name)),
    ...switches(inputs.get("autoMode"), "enabled", "createNodeRole"),
    ...switches(inputs.get("corednsAddonOptions"), "enabled"),
    ...switches(inputs.get("kubeProxyAddonOptions"), "enabled"),
    ...within(
      entries,
      entries.entries().flatMap(([, entry]) => switches(entry, "accessPolicies")),
    ),
  ];
}
