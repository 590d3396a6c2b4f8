const KUBERNETES_DOMAIN = /^([^/]*\.)?(kubernetes|k8s)\.io\//;
/** What a kubelet may set in those domains (k8s.io/kubelet, well_known_labels.go). */
const KUBELET_DOMAIN = /^([^/]*\.)?(kubelet|node)\.kubernetes\.io\//;
const KUBELET_LABELS = [
  "beta.kubernetes.io/arch",
  "beta.kubernetes.io/instance-type",
  "beta.kubernetes.io/os",
  "failure-domain.beta.kubernetes.io/region",
  "failure-domain.beta.kubernetes.io/zone",
  "kubernetes.io/arch",
  "kubernetes.io/hostname",
  "kubernetes.io/os",
  "topology.kubernetes.io/region",
  "topology.kubernetes.io/zone",
];

/** Whether a kubelet refuses to start when it is told to put this label on its node. */
export function isRefusedByKubelet(key: string): boolean {
  return KUBERNETES_DOMAIN.test(key) && !KUBELET_DOMAIN.test(key) && !KUBELET_LABELS.includes(key);
}

/** The keys that user data gives the kubelet, by `--node-labels` or in Bottlerocket's table of node labels. */
export function labelKeysIn(userData: string): string[] {
  const text = userData.replace(/^[ \t]*#.*/gm, "");
  const flags = [...text.matchAll(/--node-labels[= ]["']?([^\s"']+)/g)].flatMap(([, pairs = ""]) => pairs.split(","));
  const table = /^[ \t]*\[settings\.kubernetes\.node-labels\]([^[]*)/m.exec(text)?.[1]?.split("\n") ?? [];
  return [...flags, ...table].flatMap((pair) => /^\s*["']?([\w./-]+)["']?\s*=/.exec(pair)?.[1] ?? []);
}
