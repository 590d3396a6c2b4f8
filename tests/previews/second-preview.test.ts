// In a first preview ids are unknown and rules join by edges. After a deploy they are known, and the verdict must hold.
import { specProject, summarise, useSandbox } from "../support/engine";
import { CHECKOUT } from "../support/offline/sandbox";
import type { StackSpec } from "../support/stack-spec";
import { faultyEksStack, soundEksStack } from "./eks-stack";

const sandbox = useSandbox();

async function previewTwice(spec: StackSpec): Promise<{ first: string[]; second: string[] }> {
  const project = await specProject(sandbox(), spec);
  const first = await project.withEvents("preview", "--policy-pack", CHECKOUT);
  expect((await project.pulumi("up", "--yes", "--skip-preview")).code).toBe(0);
  const second = await project.withEvents("preview", "--policy-pack", CHECKOUT);
  expect(second.stdout).not.toContain("to create");
  return { first: summarise(first), second: summarise(second) };
}

test("a sound EKS stack passes before and after its deploy", async () => {
  expect(await previewTwice(soundEksStack)).toEqual({ first: [], second: [] });
});

test("faults between resources are found alike before and after a deploy", async () => {
  const findings = [
    "advisory aws-network-assignment-duplicate secondRoute",
    "mandatory aws-listener-protocol-mismatch listener",
    "mandatory aws-load-balancer-subnets-invalid oneZone",
    "mandatory aws-security-group-rule-conflict fromBalancerAgain",
    "mandatory aws-vpc-mismatch strayRoutes",
    "mandatory aws-vpc-range-conflict overlapping",
    "mandatory eks-access-entry-duplicate teamAgain",
    "mandatory eks-addon-duplicate cniAgain",
    "mandatory eks-node-group-network-mismatch strayNodes",
    "mandatory eks-node-group-template-conflict nodes",
    "mandatory eks-node-role-trust-missing nodeRole",
    "mandatory eks-subnet-unsupported fargate",
    "mandatory eks-version-skew-unsupported newerNodes",
  ];
  expect(await previewTwice(faultyEksStack)).toEqual({ first: findings, second: findings });
});
