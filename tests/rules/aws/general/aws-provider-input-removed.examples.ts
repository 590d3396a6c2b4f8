import { aws } from "../../../support/aws";
import { eksAddon } from "../../../support/eks-nodes";
import type { RuleExamples } from "../../../support/examples";
import { whole } from "../../../support/variations";

const on = (version: string | undefined) => ({ providers: { aws: { version } } });
const { accepts, blocks } = whole;
const old = eksAddon("coredns", { resolveConflicts: "OVERWRITE" });

export default {
  fails: [
    blocks(
      "resolveConflicts on aws 7",
      old,
      { resolveConflicts: "use resolveConflictsOnCreate and resolveConflictsOnUpdate instead" },
      on("7.0.0"),
    ),
    blocks(
      "an input with no successor",
      aws("ec2/LaunchTemplate", { elasticGpuSpecifications: [{ type: "eg1.medium" }] }),
      { elasticGpuSpecifications: "Fix: remove it." },
    ),
  ],
  passes: [
    accepts("its successor", eksAddon("coredns", { resolveConflictsOnCreate: "OVERWRITE" })),
    accepts("resolveConflicts on aws 6", old, on("6.83.4")),
    accepts("a provider that states no version", old, on(undefined)),
  ],
} satisfies RuleExamples;
