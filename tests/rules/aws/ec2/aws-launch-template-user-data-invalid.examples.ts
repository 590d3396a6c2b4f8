import { base64, templateInputs } from "../../../support/eks-nodes";
import type { CheckExamples } from "../../../support/examples";
import { unknown } from "../../../support/stack-spec";

const { accepts, blocks } = templateInputs;
const SCRIPT = "#!/bin/bash\necho ready\n";

export default {
  "ec2-launch-template-user-data-form": {
    fails: [blocks("a script as plain text", { userData: SCRIPT }, { userData: "is not base64" })],
    passes: [
      accepts("a script in base64", { userData: base64(SCRIPT) }),
      accepts("base64 with line breaks", { userData: "IyEvYmlu\nL2Jhc2g=\n" }),
      accepts("unknown user data", { userData: unknown }),
    ],
  },
  "ec2-launch-template-user-data-length": {
    fails: [
      blocks("one byte too many", { userData: base64("x".repeat(16_385)) }, { userData: "more than 16384 bytes" }),
    ],
    passes: [accepts("the greatest size", { userData: base64("x".repeat(16_384)) })],
  },
} satisfies CheckExamples;
