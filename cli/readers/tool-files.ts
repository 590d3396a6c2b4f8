import { type Fields, isFields, textOf } from "./text";
import type { SourceDocument } from "./yaml-documents";

/** The settings of tools, which have an apiVersion and a kind but go to no cluster. */
const TOOL_SETTINGS =
  /^(?:(?:kustomize\.config\.k8s\.io|kind\.x-k8s\.io|eksctl\.io|install\.istio\.io|skaffold|kpt\.dev)\/|v1 Config$)/;

export function isToolSetting({ apiVersion, kind }: Fields): boolean {
  return TOOL_SETTINGS.test(`${textOf(apiVersion)} ${textOf(kind)}`);
}

/** Whether a document is meant for a cluster, even if it is broken. Chart.yaml has an apiVersion, but no metadata. */
export function isMeantAsManifest({ value }: SourceDocument): boolean {
  if (!isFields(value) || isToolSetting(value)) return false;
  return [textOf(value.apiVersion), textOf(value.kind), isFields(value.metadata)].filter(Boolean).length >= 2;
}
