// What the relay pack posts to the command that started its preview. A saved preview masks secrets and leaves out the
// default providers, so only this way can the command judge just what a policy is shown.
import type { ShownEdges, ShownInputs } from "./recorder";

export const RELAY_PACK = "preflight-relay";

/** Holds the loopback URL to post to. */
export const HAND_OVER_VARIABLE = "PULUMI_PREFLIGHT_HAND_OVER";

/** The body of one request, as JSON. It holds secrets in clear, so it must never reach a file. */
export interface HandOver {
  readonly config?: Readonly<Record<string, string>>;
  readonly resource?: ShownInputs;
  readonly stack?: readonly ShownEdges[];
}
