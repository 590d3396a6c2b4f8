import { type Fault, type Faults, flatten } from "../../core/rules";
import type { Field } from "../../core/values/field";

const COMPONENTS = {
  "eks:index:Cluster": "eks.Cluster",
  "eks:index:ManagedNodeGroup": "eks.ManagedNodeGroup",
  "eks:index:NodeGroupV2": "eks.NodeGroupV2",
  "eks:index:NodeGroup": "eks.NodeGroup",
  "eks:index:Addon": "eks.Addon",
  "awsx:ec2:Vpc": "awsx.ec2.Vpc",
} as const;

type Component = (typeof COMPONENTS)[keyof typeof COMPONENTS];

/** The argument of each component that sets an input, or the one component that passes it on under the same path. */
export type Via = Component | Partial<Record<Component, string>>;

/**
 * Names an input the way the user wrote it, for a fix: the component's argument on a component's child, else the path.
 * @example written(diskSize, { "eks.ManagedNodeGroup": "diskSize" }) // "diskSize on the eks.ManagedNodeGroup"
 */
export function written(field: Field, via: Via): string {
  const argumentOf = typeof via === "string" ? { [via]: field.path } : via;
  const names: Partial<Record<string, Component>> = COMPONENTS;
  const component = field.resource.ancestorTypes.flatMap((type) => names[type] ?? [])[0];
  const argument = component && argumentOf[component];
  return argument ? `${argument} on the ${component}` : field.path;
}

/** A shape's faults in the field, with fixes that name the component's argument if a component set it. */
export function inArgument(field: Field, via: Via, faults: Faults): Fault[] {
  return flatten(faults).map((fault) => {
    const argument = written(field, via);
    return argument === field.path ? fault : { ...fault, fix: `for ${argument}, ${fault.fix}` };
  });
}
