import { aws } from "../../../support/aws";
import type { RuleExamples } from "../../../support/examples";
import { unknown } from "../../../support/stack-spec";
import { variations } from "../../../support/variations";

const on = (version: string | undefined) => ({ providers: { aws: { version } } });
const { accepts, advises } = variations((inputs: Record<string, unknown>) => aws("ec2/SecurityGroup", inputs));
const lists = { ingress: unknown, egress: unknown };

export default {
  fails: [
    advises(
      "an unknown ingress list on aws 6.13.1",
      { ingress: unknown },
      { ingress: "6.13.2 or later" },
      on("6.13.1"),
    ),
    advises("an unknown egress list on aws 6.0.0", { egress: unknown }, { egress: "panic" }, on("6.0.0")),
  ],
  passes: [
    accepts("unknown lists on the mended release", lists, on("6.13.2")),
    accepts("unknown lists on aws 5", lists, on("5.43.0")),
    accepts(
      "an unknown inside a rule",
      { ingress: [{ protocol: "tcp", fromPort: 443, toPort: 443, securityGroups: [unknown] }] },
      on("6.13.1"),
    ),
  ],
} satisfies RuleExamples;
