// What SOPS, Flux or a template engine fills in before a manifest reaches the cluster counts as set but opaque.
import { Resource } from "../../core/graph/resource";
import { type Decoded, decodeProperties } from "../../core/values/decode";
import { isList, isMap, MASKED, type Value } from "../../core/values/value";
import type { Manifest } from "./manifests";
import type { Fields } from "./text";

/** As SOPS writes it, and in the base64 that a secretGenerator makes of that. */
const ENCRYPTED = /^(?:ENC\[AES256_GCM,|RU5DW0FFUzI1Nl9HQ00s)/;
/** Flux's `${NAME}`, and outside a script `$NAME`, which envsubst takes too. */
export const VARIABLE = /\$\{[A-Za-z_]|^(?!.*\n).*?\$[A-Z][A-Z\d_]+\b/;
/** Not in a whole file's text, nor an alert's `{{ $value }}`, which are meant to reach the cluster. */
export const TEMPLATE_ACTION = /^(?!.*\n).*?\{\{(?! ?\$)/;
export const VARIABLE_OR_ACTION = new RegExp(`${VARIABLE.source}|${TEMPLATE_ACTION.source}`);

/** Only its size matters, as with a dashboard, and no variable changes that much. */
const LONG_TEXT = 100_000;

export function decodeManifest(object: Fields): Decoded {
  // Decrypting removes this key.
  return decodeProperties({ ...object, sops: undefined }, ENCRYPTED);
}

export function withOpaque(manifest: Manifest, placeholder: RegExp): Manifest {
  const { urn, type, name, inputs } = manifest.resource;
  const masked = mask(inputs.raw, placeholder);
  if (masked === inputs.raw) return manifest;
  return { ...manifest, resource: new Resource({ urn, type, name, inputs: masked, isComponent: false }) };
}

/** Gives the same value back if it holds no placeholder. One in a key may become any key, so it hides its whole map. */
function mask(value: Value, placeholder: RegExp): Value {
  if (typeof value === "string") return value.length < LONG_TEXT && placeholder.test(value) ? MASKED : value;
  if (!isList(value) && !isMap(value)) return value;
  let copy: Record<string, Value> | undefined;
  for (const [key, item] of Object.entries(value) as [string, Value][]) {
    if (placeholder.test(key)) return MASKED;
    const masked = mask(item, placeholder);
    if (!Object.is(masked, item)) (copy ??= Object.assign(isList(value) ? [] : {}, value) as never)[key] = masked;
  }
  return copy ?? value;
}

/** Whether the object tells Flux to fill in variables, which it then does in plain folders too. */
export function substitutesVariables({ resource }: Manifest): boolean {
  const isFlux = /^kubernetes:kustomize\.toolkit\.fluxcd\.io\/.*:Kustomization$/.test(resource.type);
  return isFlux && resource.inputs.get("spec", "postBuild").isPresent;
}
