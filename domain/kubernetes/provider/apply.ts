// How pulumi-kubernetes sends an object: by a plain create, or by a server-side apply over what may exist.
import { providerIsAtLeast, providerIsBefore } from "../../../core/graph/provider";
import type { Resource } from "../../../core/graph/resource";
import { type Fault, flatten, type Report } from "../../../core/rules";
import { Field } from "../../../core/values/field";

/** Whether the object is known to be sent by server-side apply, which refuses the fields that a create would drop. */
export function usesServerSideApply(object: Resource): boolean {
  const setting = object.provider?.inputs.get("enableServerSideApply");
  return setting?.or(providerIsAtLeast(object, "4.0.0")).is(true, "true") === true;
}

/** Whether a create may be a server-side apply, which takes over an object that exists. */
export function mayAdopt(object: Resource): boolean {
  const config = object.provider?.inputs;
  if (!config) return true;
  const isOff = (flag: string, fallback: boolean): boolean => config.get(flag).or(fallback).is(false, "false");
  if (isOff("enableServerSideApply", !providerIsBefore(object, "4.0.0"))) return false;
  return providerIsBefore(object, "4.29.0") || !isOff("upsertExistingObjects", false);
}

/** Whether a server-side apply may take fields from their other owners. */
export function mayForce(object: Resource): boolean {
  const annotation = object.inputs.get("metadata", "annotations", "pulumi.com/patchForce");
  const setting = object.provider?.inputs.get("enablePatchForce");
  // The provider reads the annotation from the inputs, so one that a Patch leaves out is off.
  return [annotation, setting].some((flag) => flag?.isComputed || flag?.is(true, "true"));
}

/** A resource that is no Patch may still be applied over an object that exists, and state only a part of it. */
export function ifPartial(object: Resource): string | false {
  const mayBePartial =
    mayForce(object) || object.provider?.inputs.get("upsertExistingObjects").is(true, "true") === true;
  return mayBePartial && "the resource may be applied over an object that exists, and that has what it leaves out.";
}

/** The existing object may supply a field that the resource leaves out. An entry of a list is taken as whole. */
export function ifInherited(field: Field): string | false {
  return field.isAbsent && field.steps.every((step) => typeof step === "string") && ifPartial(field.resource);
}

/** For a fault that follows from what the resource leaves out, which the existing object may have. */
export function unlessPartial(report: Report): Report {
  const doubted = (fault: Fault): Fault => {
    const doubt = fault.at && ifPartial(fault.at instanceof Field ? fault.at.resource : fault.at);
    return doubt ? { ...fault, doubt } : fault;
  };
  return (faults) => report(flatten(faults).map(doubted));
}
