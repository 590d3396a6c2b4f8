import type { Minor } from "../../core/values/kubernetes-version";
import { judge } from "../judge";
import { omissionsOf } from "../omissions";
import { distinct, type Outcome } from "../outcome";
import { readInputs } from "../readers/inputs";
import { readPolicyConfig } from "../readers/policy-config";
import { readStackConfig } from "../readers/settings";
import { resourceCount } from "../readers/subject";

export interface CheckOptions {
  readonly kubernetesVersion?: Minor;
  readonly configFile?: string;
  readonly policyPackConfig?: string;
}

export async function check(paths: readonly string[], options: CheckOptions): Promise<Outcome> {
  const judging = {
    policyConfig: readPolicyConfig(options.policyPackConfig),
    stackConfig: options.configFile === undefined ? undefined : readStackConfig(options.configFile),
    target: options.kubernetesVersion,
  };
  const inputs = await readInputs(paths);
  const { subjects, problems, files, skippedFiles } = inputs;
  return {
    entries: distinct(subjects.flatMap((subject) => judge(subject, judging))),
    problems,
    omissions: [...inputs.omissions, ...subjects.flatMap(omissionsOf)],
    resources: subjects.reduce((sum, subject) => sum + resourceCount(subject), 0),
    files,
    skippedFiles,
  };
}
