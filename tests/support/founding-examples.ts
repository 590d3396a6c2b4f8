import { join } from "node:path";
import type { Level } from "../../core/rules";
import type { PolicyOutcome } from "./offline/project";
import { CHECKOUT, type Sandbox } from "./offline/sandbox";

export interface FoundingExample {
  /** Its folder in examples/. */
  readonly name: string;
  readonly title: string;
  readonly rule: string;
  readonly level: Level;
}

export const foundingExamples: readonly FoundingExample[] = [
  {
    name: "access-entry",
    title: "An access entry sets an unconfigurable attribute",
    rule: "eks-access-entry-provider-unsupported",
    level: "mandatory",
  },
  {
    name: "removed-api",
    title: "A v1beta1 CRD goes to a new cluster",
    rule: "kubernetes-api-version-removed",
    level: "mandatory",
  },
  {
    name: "timeout",
    title: "A timeout that the resource never reads",
    rule: "pulumi-timeout-ignored",
    level: "advisory",
  },
  {
    name: "computed-count",
    title: "An Output decides which resources exist",
    rule: "eks-component-argument-unknown",
    level: "mandatory",
  },
  {
    name: "integer-set",
    title: "A computed value in a set of integers",
    rule: "pulumi-integer-set-unknown",
    level: "mandatory",
  },
];

export async function previewExample(
  sandbox: Sandbox,
  { name }: FoundingExample,
  variant: "faulty" | "mended",
  ...flags: string[]
): Promise<PolicyOutcome> {
  const project = await sandbox.project(join(CHECKOUT, "examples", name, variant));
  project.configure({ "aws:region": "us-east-2" });
  return project.withEvents("preview", "--policy-pack", CHECKOUT, ...flags);
}
