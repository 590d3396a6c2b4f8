/** No other PriorityClass can be made with this prefix than those that every cluster has. */
export const SYSTEM_PREFIX = "system-";
export const SYSTEM_CLASSES: readonly string[] = ["system-cluster-critical", "system-node-critical"];
