import type { Resource } from "../../core/graph/resource";
import { mayBeStale } from "../../domain/aws/history";
import { referent } from "../../domain/aws/references";
import { role } from "../../domain/aws/types";
import { nodeGroup } from "../../domain/eks/types";
import { eksNodeGroup, iamRole, roleArn } from "../support/aws";
import { buildStack, output } from "../support/stack-spec";

test.each([
  ["*", true],
  ["taints", true],
  ["taints[0]", true],
  ["taints[0].key", true],
  ["taints[0].key.part", true],
  ["taints[1]", false],
  ["taint", false],
])("ignoreChanges %s covers taints[0].key: %s", (ignored, covers) => {
  const nodes = { ...eksNodeGroup({ taints: [{ key: "gpu" }] }), ignoreChanges: [ignored] };
  const [{ inputs }] = buildStack({ resources: { nodes } }).all(nodeGroup) as Resource[];
  expect(mayBeStale(inputs.get("taints").items()[0].get("key"))).toBe(covers);
});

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
