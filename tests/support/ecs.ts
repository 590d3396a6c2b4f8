import { aws } from "./aws";
import type { ResourceSpec } from "./stack-spec";

type Fields = Record<string, unknown>;

/** The patch that makes a task one for EC2, with no size and the default network mode. */
export const ON_EC2 = { requiresCompatibilities: undefined, networkMode: undefined, cpu: undefined, memory: undefined };

export function ecsContainer(patch: Fields = {}): Fields {
  return { name: "app", image: "nginx:1.27", memory: 128, ...patch };
}

/** A valid Fargate task. */
export function task(patch: Fields = {}, containers: unknown[] = [ecsContainer()]): ResourceSpec {
  return aws("ecs/TaskDefinition", {
    family: "app",
    requiresCompatibilities: ["FARGATE"],
    networkMode: "awsvpc",
    cpu: "256",
    memory: "512",
    containerDefinitions: JSON.stringify(containers),
    ...patch,
  });
}
