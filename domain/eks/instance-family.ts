import { table } from "../../core/table";
import type { Field } from "../../core/values/field";
import type { Architecture } from "./node-image";

export interface InstanceFamily {
  /** Such as `m7g`. It is one of the table's, so a message may quote it. */
  readonly name: string;
  readonly architecture: Architecture;
  readonly accelerator: "NVIDIA" | "NEURON" | undefined;
  readonly isXen: boolean;
}

const families = table<Record<Architecture | "NVIDIA" | "NEURON" | "xen", string[]>>("ec2-instance-families");

/** Undefined for an unknown value, and for a family that is newer than the table. */
export function familyOf(instanceType: Field): InstanceFamily | undefined {
  const [name = "", size] = instanceType.string()?.split(".") ?? [];
  const isListed = (list: keyof ReturnType<typeof families>): boolean => families()[list].includes(name);
  const architecture = (["arm64", "x86_64"] as const).find(isListed);
  const accelerator = (["NVIDIA", "NEURON"] as const).find(isListed);
  return architecture && { name, architecture, accelerator, isXen: isListed("xen") && size !== "metal" };
}
