// The Pod Security Standards, as k8s.io/pod-security-admission checks them.
import type { input } from "@pulumi/kubernetes/types";
import type { Field } from "../../../core/values/field";
import type { Minor } from "../../../core/values/kubernetes-version";
import { oneOf } from "../../../core/wording";
import { allContainers, type PodSpec } from "../objects/workloads";

export const POD_SECURITY_PREFIX = "pod-security.kubernetes.io/";

interface Violation {
  readonly at: Field;
  /** The admission plugin's name for the check. */
  readonly reason: string;
  readonly fix: string;
}

type Template = Field<input.core.v1.PodTemplateSpec>;

const CAPABILITIES = [
  ...["AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD", "NET_BIND_SERVICE"],
  ...["SETFCAP", "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT"],
];
const PROFILES = ["RuntimeDefault", "Localhost"];
const SELINUX_TYPES = ["", "container_t", "container_init_t", "container_kvm_t"];
const APP_ARMOR_ANNOTATION = "container.apparmor.security.beta.kubernetes.io/";
const IN_TREE_VOLUMES = [
  ...["awsElasticBlockStore", "azureDisk", "azureFile", "cephfs", "cinder", "fc", "flexVolume", "flocker"],
  ...["gcePersistentDisk", "gitRepo", "glusterfs", "iscsi", "nfs", "photonPersistentDisk", "portworxVolume"],
  ...["quobyte", "rbd", "scaleIO", "storageos", "vsphereVolume"],
];
/** The safe sysctls, by the release that added them. */
const SYSCTLS: [Minor, string[]][] = [
  [0, ["kernel.shm_rmid_forced", ...ipv4("ip_local_port_range", "tcp_syncookies", "ping_group_range")]],
  [0, ipv4("ip_unprivileged_port_start")],
  [27, ipv4("ip_local_reserved_ports")],
  [29, ipv4("tcp_keepalive_time", "tcp_fin_timeout", "tcp_keepalive_intvl", "tcp_keepalive_probes")],
  [32, ipv4("tcp_rmem", "tcp_wmem")],
  [37, ipv4("tcp_slow_start_after_idle", "tcp_notsent_lowat")],
];

function ipv4(...names: string[]): string[] {
  return names.map((name) => `net.ipv4.${name}`);
}

/** The versions of the standard that may apply. A violation is reported only if it holds for all of them. */
interface Versions {
  readonly min: Minor;
  readonly max: Minor;
}

export function violationsOf(template: Template, level: "baseline" | "restricted", versions: Versions): Violation[] {
  const spec = template.get("spec");
  if (!spec.isPresent) return [];
  const baseline = [...hostAccess(spec, versions), ...privileges(spec, versions), ...profiles(template, versions)];
  if (level === "baseline") return baseline;
  const stricter = restricted(spec, versions);
  return [...baseline.filter(({ at }) => !stricter.some((other) => other.at.path === at.path)), ...stricter];
}

function flag(fields: Field[], breaks: (field: Field) => boolean, reason: string, fix = "remove it"): Violation[] {
  return fields.filter(breaks).map((at) => ({ at, reason, fix }));
}

const isTrue = (field: Field): boolean => field.is(true);
const isSet = (field: Field): boolean => field.isPresent && !field.is("", 0);

function inContainers(spec: Field<PodSpec>, key: keyof input.core.v1.SecurityContext): Field[] {
  return allContainers(spec).map((container) => container.get("securityContext", key));
}

/** A setting that both the pod and its containers have. */
function everywhere(
  spec: Field<PodSpec>,
  key: keyof input.core.v1.SecurityContext & keyof input.core.v1.PodSecurityContext,
  inner?: string,
): Field[] {
  const fields: Field[] = [spec.get("securityContext", key), ...inContainers(spec, key)];
  return inner ? fields.map((field) => field.get(inner)) : fields;
}

function addedCapabilities(spec: Field<PodSpec>): Field[] {
  return inContainers(spec, "capabilities").flatMap((capabilities) => capabilities.each("add"));
}

/** From 1.35 a pod in its own user namespace may run as root. */
function mayBeRelaxed(spec: Field<PodSpec>, versions: Versions): boolean {
  return versions.max >= 35 && !spec.get("hostUsers").or(true).is(true);
}

function hostAccess(spec: Field<PodSpec>, versions: Versions): Violation[] {
  const containers = allContainers(spec);
  const volumes = spec.each("volumes");
  const hostPaths = volumes.map((volume) => volume.get("hostPath"));
  const ports = containers.flatMap((container) => container.each("ports"));
  const hostPorts = ports.map((port) => port.get("hostPort"));
  const handlers = containers.flatMap((container): Field[] => [
    ...(["livenessProbe", "readinessProbe", "startupProbe"] as const).map((probe) => container.get(probe)),
    ...(["postStart", "preStop"] as const).map((hook) => container.get("lifecycle", hook)),
  ]);
  const hosts = handlers.flatMap((handler) => [handler.get("httpGet", "host"), handler.get("tcpSocket", "host")]);
  return [
    ...flag([spec.get("hostNetwork"), spec.get("hostPID"), spec.get("hostIPC")], isTrue, "host namespaces"),
    ...flag(hostPaths, isSet, "hostPath volumes", "use another kind of volume"),
    ...flag(hostPorts, isSet, "hostPort"),
    ...flag(versions.min >= 34 ? hosts : [], isSet, "probe or lifecycle host"),
  ];
}

function privileges(spec: Field<PodSpec>, versions: Versions): Violation[] {
  const sysctls = spec.get("securityContext", "sysctls").items();
  const sysctlNames = sysctls.map((sysctl) => sysctl.get("name"));
  const safeSysctls = SYSCTLS.flatMap(([since, names]) => (since <= versions.max ? names : []));
  const procMounts = mayBeRelaxed(spec, versions) ? [] : inContainers(spec, "procMount");
  return [
    ...flag(inContainers(spec, "privileged"), isTrue, "privileged"),
    ...flag(everywhere(spec, "windowsOptions", "hostProcess"), isTrue, "hostProcess"),
    ...flag(addedCapabilities(spec), (name) => name.isNot(...CAPABILITIES), "non-default capabilities"),
    ...flag(procMounts, (type) => type.isNot("Default"), "procMount"),
    ...flag(sysctlNames, (name) => name.isNot(...safeSysctls), "forbidden sysctls", "remove the sysctl"),
  ];
}

function profiles(template: Template, versions: Versions): Violation[] {
  const spec = template.get("spec");
  const annotations = template.get("metadata", "annotations").entries();
  const annotated = annotations.flatMap(([key, value]) => (key.startsWith(APP_ARMOR_ANNOTATION) ? [value] : []));
  const seLinuxTypes = versions.max >= 31 ? [...SELINUX_TYPES, "container_engine_t"] : SELINUX_TYPES;
  const identities = ["user", "role"].flatMap((key) => everywhere(spec, "seLinuxOptions", key));
  const seccomp = versions.min >= 19 ? everywhere(spec, "seccompProfile", "type") : [];
  const isUnconfined = (type: Field): boolean => type.is("Unconfined", "unconfined");
  return [
    ...flag([...everywhere(spec, "appArmorProfile", "type"), ...annotated], isUnconfined, "forbidden AppArmor profile"),
    ...flag(everywhere(spec, "seLinuxOptions", "type"), (type) => type.isNot(...seLinuxTypes), "seLinuxOptions"),
    ...flag(identities, isSet, "seLinuxOptions"),
    ...flag(seccomp, isUnconfined, "seccompProfile", `set it to ${oneOf(PROFILES)}`),
  ];
}

function restricted(spec: Field<PodSpec>, versions: Versions): Violation[] {
  const volumes = spec.each("volumes");
  const sources = volumes.flatMap((volume) => IN_TREE_VOLUMES.map((type) => volume.as().get(type)));
  const mayBeWindows = versions.max >= 25 && !spec.get("os", "name").or("linux").is("linux");
  return [
    ...flag(sources, isSet, "restricted volume types", "mount it through a PersistentVolumeClaim"),
    ...(mayBeRelaxed(spec, versions) ? [] : rootUser(spec, versions)),
    ...(mayBeWindows ? [] : linuxHardening(spec, versions)),
  ];
}

/** The pod's setting, if neither it nor some container has one. */
function unsetDefault(spec: Field<PodSpec>, key: "runAsNonRoot" | "seccompProfile"): Field[] {
  const shared = spec.get("securityContext", key);
  return shared.isAbsent && inContainers(spec, key).some((own) => own.isAbsent) ? [shared] : [];
}

function rootUser(spec: Field<PodSpec>, versions: Versions): Violation[] {
  const nonRoot = [...unsetDefault(spec, "runAsNonRoot"), ...everywhere(spec, "runAsNonRoot").filter(isSet)];
  const users = versions.min >= 23 ? everywhere(spec, "runAsUser") : [];
  return [
    ...flag(nonRoot, (value) => value.or(false).is(false), "runAsNonRoot != true", "set it to true"),
    ...flag(users, (user) => user.is(0), "runAsUser=0", "run as another user"),
  ];
}

function linuxHardening(spec: Field<PodSpec>, { min }: Versions): Violation[] {
  const escalations = min >= 8 ? inContainers(spec, "allowPrivilegeEscalation") : [];
  const drops = min >= 22 ? inContainers(spec, "capabilities").map((capabilities) => capabilities.get("drop")) : [];
  const added = min >= 22 ? addedCapabilities(spec) : [];
  const seccomp = min >= 19 ? unsetDefault(spec, "seccompProfile") : [];
  const keepsSome = (drop: Field): boolean => drop.isAbsent || !!drop.list()?.every((name) => name.isNot("ALL"));
  return [
    ...flag(escalations, (value) => value.or(true).is(true), "allowPrivilegeEscalation != false", "set it to false"),
    ...flag(drops, keepsSome, "unrestricted capabilities", 'set it to ["ALL"]'),
    ...flag(added, (name) => name.isNot("NET_BIND_SERVICE"), "unrestricted capabilities"),
    ...flag(seccomp, (profile) => profile.isAbsent, "seccompProfile", 'set it to { type: "RuntimeDefault" }'),
  ];
}
