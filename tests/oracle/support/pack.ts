import type { Finding } from "../../../core/session/finding";
import { rules } from "../../../policies";
import { findingsOf } from "../../support/examples";
import { installedDefinition } from "../seeds";
import { type KubeObject, textAt, toResource } from "./objects";

export const MINOR = 34;
export const LOGICAL_NAME = "subject";

/** What the pack says about one object. A custom resource has its CRD beside it. */
export function findingsOn(object: KubeObject): Finding[] {
  const isCustom = object.kind === textAt(installedDefinition, "spec.names.kind");
  const resources = {
    ...(isCustom && { definition: toResource(installedDefinition) }),
    [LOGICAL_NAME]: { ...toResource(object), dependsOn: isCustom ? ["definition"] : [] },
  };
  return findingsOf(rules, { resources, config: { "preflight:kubernetesVersion": `1.${MINOR}` } });
}
