import { jobSpec, object } from "./kubernetes";
import type { ResourceSpec } from "./stack-spec";

/** A Job that breaks `JOB_RULE`, and no other rule. */
export function faultyJob(name: string): ResourceSpec {
  return object("batch/v1", "Job", { metadata: { name }, spec: jobSpec({ restartPolicy: "Always" }) });
}
