import { judge } from "../judge";
import { omissionsOf } from "../omissions";
import { distinct, type Outcome } from "../outcome";
import type { PulumiArguments } from "../pulumi/arguments";
import { secretsOf, withoutSecrets } from "../pulumi/config-secrets";
import { passOnMessages } from "../pulumi/messages";
import { packsOf } from "../pulumi/packs";
import { entryOfEvent, isBlocking, withEvents } from "../pulumi/policy-events";
import { exportState, runPreview } from "../pulumi/preview-run";
import { findProjectFile } from "../pulumi/project";
import type { Relayed } from "../pulumi/relay-receiver";
import { untargetedIn } from "../pulumi/targets";
import { readPolicyConfig } from "../readers/policy-config";
import { errorsOf, readPreview } from "../readers/preview";
import { resourceCount, type Subject } from "../readers/subject";
import type { Fields } from "../readers/text";
import { parseUrn } from "../readers/urn";
import { Refusal } from "../refusal";

export interface PreviewOptions {
  readonly policyPackConfig?: string;
}

export interface PreviewOutcome extends Outcome {
  readonly stackName: string;
  /** As Pulumi read it, with its secrets masked. */
  readonly stackConfig: Fields;
}

const FAILED = "`pulumi preview` failed, as its own messages show";

/** Runs every rule here, on what the engine showed the relay pack and on the steps that the preview lists. */
export async function preview(pulumi: PulumiArguments, options: PreviewOptions): Promise<PreviewOutcome> {
  const file = findProjectFile(pulumi.cwd);
  const { others, ownConfig } = packsOf(pulumi, options.policyPackConfig);
  const policyConfig = readPolicyConfig(ownConfig);

  const run = await runPreview(pulumi, others);
  const isStoppedOtherwise = !run.isSuccess && !run.policyEvents.some(isBlocking);
  const hasFailed = !run.document || errorsOf(run.document).length > 0 || isStoppedOtherwise;
  passOnMessages(run, hasFailed);
  if (!run.document) throw new Refusal(FAILED);
  const { relayed } = run;
  if (!relayed || (!relayed.entries && run.isSuccess))
    throw new Refusal(hasFailed ? FAILED : "`pulumi preview` did not run the pack");

  const state = await exportState(pulumi);
  const subject = readPreview(run.document, file, state);
  const root = subject.entries.find(({ resource }) => resource.type === "pulumi:pulumi:Stack")?.resource.urn ?? "";
  const secrets = secretsOf(relayed.config, subject.config ?? {});
  const own = judge(
    { ...subject, shown: shownBy(relayed, subject) },
    { policyConfig, stackConfig: relayed.config },
  ).map((entry) => withoutSecrets(entry, secrets));
  const events = run.policyEvents.map((event) => entryOfEvent(event, root, file));
  const problems = [
    hasFailed && FAILED,
    !run.hasEveryEvent && "Pulumi could not write all of its event log, so findings may be missing",
    !state && "`pulumi stack export` failed, so the providers in the state went unchecked",
  ];
  return {
    entries: distinct(withEvents(own, events, run.isSuccess)),
    problems: problems.flatMap((message) => (message ? { message } : [])),
    // The relay saw the secrets that the preview masks.
    omissions: [...untargetedIn(subject, pulumi), ...omissionsOf(subject)].filter(
      ({ kind }) => kind !== "opaqueInputs",
    ),
    resources: resourceCount(subject),
    files: 0,
    skippedFiles: 0,
    stackName: parseUrn(root).stack,
    stackConfig: subject.config ?? {},
  };
}

/** A preview that failed has no stack pass, so there the edges come from the steps that it lists. */
function shownBy({ entries, resources }: Relayed, listed: Subject): Subject["shown"] {
  if (entries) return { entries, isComplete: true };
  const byUrn = new Map(listed.entries.map((entry) => [entry.resource.urn, entry]));
  return { entries: resources.map((resource) => ({ ...byUrn.get(resource.urn), resource })), isComplete: false };
}
