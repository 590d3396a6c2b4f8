import { referent } from "../../domain/aws/references";
import { role } from "../../domain/aws/types";
import { nodeGroup } from "../../domain/eks/types";
import { eksNodeGroup, iamRole, roleArn } from "../support/aws";
import { buildStack, output } from "../support/stack-spec";

test.each([
  ["its name", "control", undefined, "role"],
  ["its name under a path", "team/control", undefined, "role"],
  ["another name", "control-nodes", undefined, undefined],
  ["another path than the stored one", "control", { arn: roleArn("team/control") }, undefined],
])("an ARN computed from a role, with %s", (_, name, outputs, expected) => {
  const stack = buildStack({
    resources: {
      role: { ...iamRole(undefined, { name: "control" }), outputs },
      nodes: eksNodeGroup({ nodeRoleArn: output("role", "name", roleArn(name)) }),
    },
  });
  const [{ inputs }] = stack.all(nodeGroup);
  expect(referent(stack, inputs.get("nodeRoleArn"), role)?.name).toBe(expected);
});
