// The only file that reaches into @pulumi/policy, whose version is pinned for that reason.
//
// The SDK decodes a resource again for every policy, and the whole stack for every stack policy. Its decoder also
// throws on an empty StringAsset, where no callback can catch it. So the pack swaps the decoder for one that hands
// over the undecoded message, and decodes that once, on demand.
import { isProxy } from "node:util/types";
import { decodeProperties, type Decoded } from "../core/values/decode";
import { unsupportedSdk } from "./sdk-support";

interface Struct {
  toJavaScript(): unknown;
}

class Undecoded {
  constructor(readonly struct: Struct | undefined) {}
}

type Deserialize = (struct: Struct | undefined, keepSecrets: boolean) => unknown;

let isRemediating = false;

/** Only for a process that serves this pack alone: other policies would find no properties in `props`. */
export function deferDecoding(): void {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- An import would give a read-only copy.
  const sdk = require("@pulumi/policy/deserialize") as { deserializeProperties: Deserialize };
  sdk.deserializeProperties = (struct, keepSecrets) => {
    isRemediating = keepSecrets;
    return new Undecoded(struct);
  };
}

/** True once, right after the SDK began a Remediate request: only there does it keep secrets marked. */
export function takeRemediationSignal(): boolean {
  const signal = isRemediating;
  isRemediating = false;
  return signal;
}

/** Reads the SDK's `props`, with or without `deferDecoding`, past the proxy that throws on unknowns. */
export function readProps(props: Record<string, unknown>): Decoded {
  const target = props.__getSpecialProxyTarget ?? props;
  if (isProxy(target)) throw unsupportedSdk("lets no policy read a resource that has an unknown input");
  return decodeProperties(target instanceof Undecoded ? (target.struct?.toJavaScript() ?? {}) : target);
}
