import { parseJson } from "../readers/documents";
import { isPreview } from "../readers/preview";
import type { ResourceState } from "../readers/resource-states";
import { isExport, statesOfExport } from "../readers/stack-export";
import { type Fields, isFields } from "../readers/text";
import { configFlags, OVERRIDDEN_VARIABLES, type PulumiArguments, stackFlags } from "./arguments";
import { EventLog } from "./event-log";
import { type Pack, packFlags, RELAY } from "./packs";
import { askPulumi, type Finished, runPulumi, unset } from "./process";
import { Progress } from "./progress";
import { type Relayed, RelayReceiver } from "./relay-receiver";

export interface PreviewRun extends Finished {
  /** What `--json` printed. Undefined if Pulumi stopped before the preview began. */
  readonly document?: Fields;
  readonly policyEvents: readonly Fields[];
  /** Whether the event log reached its last event. Pulumi carries on when it cannot write the log. */
  readonly hasEveryEvent: boolean;
  /** Undefined if the relay pack never ran. */
  readonly relayed?: Relayed;
}

/** `--event-log` is a debug flag, and the streaming form of `--json` has no dependencies. */
const ENVIRONMENT = {
  ...unset(OVERRIDDEN_VARIABLES),
  PULUMI_DEBUG_COMMANDS: "true",
  PULUMI_ENABLE_STREAMING_JSON_PREVIEW: "false",
};

/** Adds the relay to the packs. */
export async function runPreview(pulumi: PulumiArguments, packs: readonly Pack[]): Promise<PreviewRun> {
  const policyEvents: Fields[] = [];
  let hasEveryEvent = false;
  const progress = new Progress();
  const receiver = new RelayReceiver();
  let log: EventLog | undefined;
  let finished: Finished;
  try {
    log = new EventLog(({ policyEvent, resourcePreEvent, cancelEvent }) => {
      if (isFields(policyEvent)) policyEvents.push(policyEvent);
      if (resourcePreEvent) progress.advance();
      if (cancelEvent) hasEveryEvent = true;
    });
    const own = [
      ...configFlags(pulumi),
      ...packFlags([...packs, RELAY]),
      ...["--json", "--show-sames", `--event-log=${log.access.path}`],
    ];
    // Ours come first, where no flag of the user's can take one for its value.
    const env = { ...ENVIRONMENT, ...(await receiver.open()) };
    finished = await runPulumi(["preview", ...own, ...pulumi.others], env, log.access.inherited);
  } finally {
    progress.stop();
    receiver.close();
    log?.close();
  }
  const document = lastJson(finished.stdout);
  return {
    ...finished,
    relayed: receiver.relayed,
    document: isPreview(document) ? document : undefined,
    policyEvents,
    hasEveryEvent,
  };
}

/** The state, with its secrets still encrypted. Undefined if Pulumi fails to give it. */
export async function exportState(pulumi: PulumiArguments): Promise<ResourceState[] | undefined> {
  const document = lastJson((await askPulumi(["stack", "export", ...stackFlags(pulumi)])).stdout);
  return isExport(document) ? statesOfExport(document) : undefined;
}

/** Plugins that are being installed may print before the document does. */
export function lastJson(stdout: string): unknown {
  return parseJson(stdout.slice(stdout.lastIndexOf("\n{") + 1, stdout.lastIndexOf("\n}") + 2));
}
