// Tells a document that is meant for a cluster, even a broken one, from the settings of another tool.
import { builtInGroups } from "../../domain/kubernetes/apis/built-ins";
import { apisNamed } from "../../domain/kubernetes/apis/lifecycle";
import { type Fields, isFields, textOf } from "./text";

/** API groups that no cluster serves, with their subgroups. Without an entry a tool's file draws advisories at most. */
const TOOL_GROUPS = `
  config.k8s.io config.kubernetes.io config.x-k8s.io kubeadm.k8s.io audit.k8s.io admission.k8s.io
  client.authentication.k8s.io abac.authorization.kubernetes.io kind.x-k8s.io kind.sigs.k8s.io kops.k8s.io
  eksctl.io node.eks.aws install.istio.io skaffold kpt.dev k3d.io k0sctl.k0sproject.io backstage.io score.dev
  meta.pkg.crossplane.io meta.dev.upbound.io tilt.dev ctlptl.dev kapp.k14s.io kbld.k14s.io vendir.k14s.io
  imgpkg.carvel.dev chainsaw.kyverno.io cli.kyverno.io kuttl.dev openslo`
  .trim()
  .split(/\s+/);
/** Settings in a group that has objects too, as "group/kind". */
const TOOL_KINDS = ["/Config", "/Policy", "argoproj.io/ConfigManagementPlugin"];
const API_VERSION = /^(?:[a-z\d.-]+\/)?v\d+(?:(?:alpha|beta)\d+)?$/;
/** A document with no other keys was cut off an object by a stray `---`. */
const OBJECT_KEYS = ["apiVersion", "kind", "metadata", "spec", "data", "stringData", "type", "rules", "subjects"];

function isBuiltInKind(kind: unknown): boolean {
  return apisNamed(textOf(kind)).some((api) => api.kind === kind);
}

function groupOf(apiVersion: unknown): string {
  return textOf(apiVersion).split("/").slice(0, -1).join("/");
}

export function isToolSetting({ apiVersion, kind, metadata }: Fields): boolean {
  const group = groupOf(apiVersion);
  const annotations = isFields(metadata) && isFields(metadata.annotations) ? metadata.annotations : {};
  return (
    apiVersion === "builtin" ||
    TOOL_GROUPS.some((tool) => group === tool || group.endsWith(`.${tool}`)) ||
    (apiVersion !== undefined && TOOL_KINDS.includes(`${group}/${textOf(kind)}`)) ||
    String(annotations["config.kubernetes.io/local-config"] ?? false) !== "false"
  );
}

/** A "manifest" may be broken. A "setting" says which tool it is for. */
export function purposeOf(value: unknown): "manifest" | "setting" | "other" {
  if (!isFields(value)) return "other";
  const { apiVersion, kind, metadata, spec } = value;
  if (isToolSetting(value)) return "setting";
  // kubectl reads nothing of a List but its items.
  if (kind === "List" && Array.isArray(value.items) && apiVersion === undefined)
    return value.items.some((item) => isFields(item) && item.apiVersion && item.kind) ? "manifest" : "other";
  const isShaped = API_VERSION.test(textOf(apiVersion));
  if (apiVersion && kind) {
    const hasBody = isFields(metadata) || isFields(spec);
    if (apisNamed(textOf(kind)).length > 0) return isShaped || hasBody ? "manifest" : "setting";
    const isWellFormed = /^(?:[\w.-]+\/)?[\w.-]+ [^:]+$/.test(`${textOf(apiVersion)} ${textOf(kind)}`);
    return isWellFormed && (isShaped || hasBody) ? "manifest" : "setting";
  }
  // Chart.yaml has an apiVersion, and a chart's values may have a kind, but neither has metadata with a name.
  if (!isFields(metadata) || !("name" in metadata || isFields(spec))) return "other";
  const isMisspelt = Object.keys(value).some((key) => key !== "apiVersion" && /^api[-_]?version$/i.test(key));
  const lacksKind = isShaped && (builtInGroups().has(groupOf(apiVersion)) || isFields(spec));
  return lacksKind || isBuiltInKind(kind) || (isMisspelt && kind) ? "manifest" : "other";
}

export function isPartOfObject(value: unknown): boolean {
  return isFields(value) && Object.keys(value).every((key) => OBJECT_KEYS.includes(key));
}

/** For a file that cannot be parsed, of which only the keys at the top are known. */
export function suggestsManifest(top: Fields, syntax: "json" | "yaml"): boolean {
  if (isToolSetting(top)) return false;
  // Much JSON with comments has a kind of its own.
  if (syntax === "json" ? isBuiltInKind(top.kind) : /^[A-Z]/.test(textOf(top.kind))) return true;
  if (!API_VERSION.test(textOf(top.apiVersion))) return false;
  return ["metadata", "spec", "data", "items"].some((key) => key in top);
}
