import { type OpenFinding, openAmong } from "../../core/session/hand-over";
import { stateRules } from "../../policies";
import { judge } from "../judge";
import { omissionsOf } from "../omissions";
import { distinct, type Entry, type Outcome } from "../outcome";
import type { PulumiArguments } from "../pulumi/arguments";
import { passOnMessages } from "../pulumi/messages";
import { packsOf, withOwnPack } from "../pulumi/packs";
import { entryOfEvent, isBlocking } from "../pulumi/policy-events";
import { exportState, type PreviewRun, runPreview } from "../pulumi/preview-run";
import { findProjectFile } from "../pulumi/project";
import { untargetedIn } from "../pulumi/targets";
import { withExemptions } from "../pulumi/verdict";
import { readPolicyConfig } from "../readers/policy-config";
import { errorsOf, readPreview } from "../readers/preview";
import { resourceCount } from "../readers/subject";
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
  readonly open: readonly OpenFinding[];
}

const FAILED = "`pulumi preview` failed, as its own messages show";

/** The pack's findings come from the engine, which shows it the secrets too. The state rules run here. */
export async function preview(pulumi: PulumiArguments, options: PreviewOptions): Promise<PreviewOutcome> {
  const file = findProjectFile(pulumi.cwd);
  const { others, ownConfig } = packsOf(pulumi, options.policyPackConfig);
  const policyConfig = readPolicyConfig(ownConfig);

  const run = await withOwnPack(ownConfig, policyConfig, (own) => runPreview(pulumi, [...others, own]));
  const isStoppedOtherwise = !run.isSuccess && !run.policyEvents.some(isBlocking);
  const hasFailed = !run.document || errorsOf(run.document).length > 0 || isStoppedOtherwise;
  passOnMessages(run, hasFailed);
  if (!run.document) throw new Refusal(FAILED);
  if (!run.hasOwnCopyRun) throw new Refusal(hasFailed ? FAILED : "`pulumi preview` did not run the pack");

  const state = await exportState(pulumi);
  const subject = readPreview(run.document, file, state);
  const root = subject.entries.find(({ resource }) => resource.type === "pulumi:pulumi:Stack")?.resource.urn ?? "";
  const entriesOf = ({ policyEvents }: PreviewRun): Entry[] => policyEvents.map((one) => entryOfEvent(one, root, file));
  const ofEngine = await withExemptions(entriesOf(run), {
    isSuccess: run.isSuccess,
    policyConfig,
    async passedWithoutOwnCopy() {
      const again = hasFailed ? undefined : await runPreview(pulumi, others);
      return again?.isSuccess ? entriesOf(again) : [];
    },
  });
  const ofState = judge(subject, { rules: stateRules, policyConfig });
  const problems = [
    hasFailed && FAILED,
    !run.hasEveryEvent && "Pulumi could not write all of its event log, so findings may be missing",
    !state && "`pulumi stack export` failed, so the providers in the state went unchecked",
  ];
  return {
    entries: distinct([...ofEngine, ...ofState.entries]),
    problems: problems.flatMap((message) => (message ? { message } : [])),
    // The pack saw the secrets that the preview masks.
    omissions: [...untargetedIn(subject, pulumi), ...omissionsOf(subject)].filter(
      ({ kind }) => kind !== "opaqueInputs",
    ),
    resources: resourceCount(subject),
    files: 0,
    skippedFiles: 0,
    stackName: parseUrn(root).stack,
    stackConfig: subject.config ?? {},
    open: [...run.open, ...openAmong(ofState.findings)],
  };
}
