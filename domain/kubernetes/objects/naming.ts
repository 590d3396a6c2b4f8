import type { Resource } from "../../../core/graph/resource";
import type { Field } from "../../../core/values/field";

/** Pulumi names an object after its resource, with a hyphen and eight characters. */
const AUTO_NAME_SUFFIX = "-0a1b2c3d";

export interface ObjectName {
  /** Where to report a fault of the name. */
  readonly field: Field;
  /** The name or, for an auto-name that is not made yet, one of the same form and length. */
  readonly text: string;
  readonly isAutoNamed: boolean;
}

/** The object's name. Undefined when it is unknown, or the server makes it from `generateName`. */
export function nameOf(object: Resource): ObjectName | undefined {
  const metadata = object.inputs.get("metadata");
  const field = metadata.get("name");
  const text = field.string();
  if (text) return { field, text, isAutoNamed: metadata.get("annotations", "pulumi.com/autonamed").is("true") };
  // Under an unknown kubeconfig the provider's Check, which adds the name, is skipped. Manifests have no provider.
  const willBeNamed = object.provider && field.isEmpty && metadata.get("generateName").isEmpty;
  return willBeNamed ? { field, text: object.name + AUTO_NAME_SUFFIX, isAutoNamed: true } : undefined;
}

/** The object's namespace, or undefined when it is unknown. "" is whichever the kubeconfig makes the default. */
export function namespaceOf(object: Resource): string | undefined {
  const own = object.inputs.get("metadata", "namespace");
  const field = own.isEmpty && object.provider ? object.provider.inputs.get("namespace") : own;
  return field.isEmpty ? "" : field.string();
}

/** Like `nameOf`, for a Helm release. */
export function releaseNameOf(release: Resource): ObjectName | undefined {
  const field = release.inputs.get("name");
  if (field.isEmpty) return { field, text: release.name + AUTO_NAME_SUFFIX, isAutoNamed: true };
  const text = field.string();
  return text === undefined ? undefined : { field, text, isAutoNamed: false };
}
