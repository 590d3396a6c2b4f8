// The SDK decodes a resource again for every policy, and the whole stack for every stack policy. Its decoder also
// throws on an empty StringAsset, where no callback can catch it. So the pack swaps the decoder for one that hands
// over the undecoded message, and decodes that once, on demand.
import { isProxy } from "node:util/types";
import { unsupportedSdk } from "./sdk-support";

interface Struct {
  toJavaScript(): unknown;
}

class Undecoded {
  constructor(readonly struct: Struct | undefined) {}
}

export type Props = Record<string, unknown>;

/** Only for a process that serves this pack alone: other policies would find no properties in `props`. */
export function deferDecoding(): void {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- An import would give a read-only copy.
  const sdk = require("@pulumi/policy/deserialize") as { deserializeProperties(struct?: Struct): unknown };
  sdk.deserializeProperties = (struct) => new Undecoded(struct);
}

/** Reads the SDK's `props`, with or without `deferDecoding`, past the proxy that throws on unknowns. */
export function wireOf(props: Props): unknown {
  const target = props.__getSpecialProxyTarget ?? props;
  if (isProxy(target)) throw unsupportedSdk("lets no policy read a resource that has an unknown input");
  return target instanceof Undecoded ? (target.struct?.toJavaScript() ?? {}) : target;
}
