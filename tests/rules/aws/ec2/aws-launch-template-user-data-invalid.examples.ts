import { base64, templateInputs } from "../../../support/eks-nodes";
import type { CheckExamples } from "../../../support/examples";
import { unknown } from "../../../support/stack-spec";

const { accepts, blocks } = templateInputs;
const SCRIPT = "#!/bin/bash\necho ready\n";

export default {
  "template-user-data-base64": {
    fails: [blocks("a script as plain text", { userData: SCRIPT }, { userData: "is not base64" })],
    passes: [
      accepts("a script in base64", { userData: base64(SCRIPT) }),
      accepts("base64 with line breaks", { userData: "IyEvYmlu\nL2Jhc2g=\n" }),
      accepts("unknown user data", { userData: unknown }),
    ],
  },
  "template-user-data-size": {
    fails: [
      blocks("one byte too many", { userData: base64("x".repeat(16_385)) }, { userData: "more than 16384 bytes" }),
    ],
    passes: [accepts("the greatest size", { userData: base64("x".repeat(16_384)) })],
  },
} satisfies CheckExamples;
