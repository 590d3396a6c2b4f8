import { templateOf } from "../../domain/kubernetes/objects/workloads";
import { violationsOf } from "../../domain/kubernetes/pods/pod-security";
import { container, object } from "../support/kubernetes";
import { buildEntries, unknown } from "../support/stack-spec";

type Fields = Record<string, unknown>;
interface Change {
  pod?: Fields;
  podContext?: Fields;
  main?: Fields;
  context?: Fields;
  annotations?: Fields;
}

/** The checks that a hardened pod fails after a change. */
function reasons(level: "baseline" | "restricted", change: Change, minor: number): string[] {
  const securityContext = { allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] }, ...change.context };
  const spec = {
    containers: [container({ securityContext, ...change.main })],
    securityContext: { runAsNonRoot: true, seccompProfile: { type: "RuntimeDefault" }, ...change.podContext },
    ...change.pod,
  };
  const pod = object("v1", "Pod", { metadata: { name: "web", annotations: change.annotations }, spec });
  const [{ resource }] = buildEntries({ resources: { pod } });
  return violationsOf(templateOf(resource), level, { min: minor, max: minor }).map(({ reason }) => reason);
}

const adding = (name: string): Change => ({ context: { capabilities: { drop: ["ALL"], add: [name] } } });
const sysctl = (name: string): Change => ({ podContext: { sysctls: [{ name, value: "1" }] } });
const APP_ARMOR = "container.apparmor.security.beta.kubernetes.io/web";

// A row may end with the first and the last version that refuse the pod.
describe.each<["baseline" | "restricted", string, Change, number?, number?]>([
  ["baseline", "host namespaces", { pod: { hostPID: true } }],
  ["baseline", "host namespaces", { pod: { hostIPC: true } }],
  ["baseline", "hostPath volumes", { pod: { volumes: [{ name: "v", hostPath: { path: "/" } }] } }],
  ["baseline", "hostPort", { main: { ports: [{ hostPort: 80 }, { hostPort: 0 }] } }],
  ["baseline", "probe or lifecycle host", { main: { startupProbe: { httpGet: { host: "a" } } } }, 34],
  ["baseline", "probe or lifecycle host", { main: { lifecycle: { preStop: { tcpSocket: { host: "a" } } } } }, 34],
  ["baseline", "privileged", { context: { privileged: true } }],
  ["baseline", "hostProcess", { podContext: { windowsOptions: { hostProcess: true } } }],
  ["baseline", "non-default capabilities", adding("NET_ADMIN")],
  ["baseline", "procMount", { context: { procMount: "Unmasked" } }],
  ["baseline", "procMount", { context: { procMount: "Unmasked" }, pod: { hostUsers: false } }, 0, 34],
  ["baseline", "forbidden sysctls", sysctl("net.core.somaxconn")],
  ["baseline", "forbidden sysctls", sysctl("net.ipv4.tcp_rmem"), 0, 31],
  ["baseline", "forbidden AppArmor profile", { context: { appArmorProfile: { type: "Unconfined" } } }],
  ["baseline", "forbidden AppArmor profile", { annotations: { [APP_ARMOR]: "unconfined", other: "unconfined" } }],
  ["baseline", "seLinuxOptions", { context: { seLinuxOptions: { user: "root" } } }],
  ["baseline", "seLinuxOptions", { podContext: { seLinuxOptions: { type: "container_engine_t" } } }, 0, 30],
  ["baseline", "seccompProfile", { context: { seccompProfile: { type: "Unconfined" } } }, 19],
  ["restricted", "restricted volume types", { pod: { volumes: [{ name: "v", nfs: { path: "/" } }] } }],
  ["restricted", "runAsNonRoot != true", { context: { runAsNonRoot: false } }],
  ["restricted", "runAsNonRoot != true", { podContext: { runAsNonRoot: undefined }, pod: { hostUsers: false } }, 0, 34],
  ["restricted", "runAsUser=0", { podContext: { runAsUser: 0 } }, 23],
  ["restricted", "allowPrivilegeEscalation != false", { context: { allowPrivilegeEscalation: true } }, 8],
  ["restricted", "unrestricted capabilities", { context: { capabilities: { drop: ["all"] } } }, 22],
  ["restricted", "unrestricted capabilities", adding("CHOWN"), 22],
  ["restricted", "seccompProfile", { podContext: { seccompProfile: undefined } }, 19],
  [
    "restricted",
    "seccompProfile",
    { podContext: { seccompProfile: undefined }, pod: { os: { name: "windows" } } },
    19,
    24,
  ],
])("%s, %s: %j", (level, reason, change, first = 0, last = 40) => {
  test("is refused in exactly its versions", () => {
    for (let minor = 0; minor <= 40; minor++) {
      expect([minor, reasons(level, change, minor)]).toEqual([minor, minor >= first && minor <= last ? [reason] : []]);
    }
  });
});

test.each<Change>([
  {},
  adding("NET_BIND_SERVICE"),
  { podContext: { runAsNonRoot: undefined }, context: { runAsNonRoot: true } },
  { main: { securityContext: unknown }, podContext: { runAsNonRoot: undefined } },
  { context: { capabilities: { drop: [unknown] } } },
])("restricted accepts %j", (change) => {
  expect(reasons("restricted", change, 34)).toEqual([]);
});

test("a field that breaks both levels is reported once", () => {
  expect(reasons("restricted", adding("NET_ADMIN"), 34)).toEqual(["unrestricted capabilities"]);
});
