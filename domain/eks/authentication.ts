import type { Field } from "../../core/values/field";
import type { Cluster } from "./cluster-join";

/**
 * The cluster's authentication mode, which may be unknown. Where the program states none, this is the mode that EKS
 * gives a new cluster; an older one may have been switched outside the program.
 */
export function authenticationMode(cluster: Cluster): Field<string> {
  return cluster.inputs.get("accessConfig", "authenticationMode").or("CONFIG_MAP");
}

/** The switch of Auto Mode: ask `is(true)` or `is(false)`, since it may be unknown. */
export function autoMode(cluster: Cluster): Field<boolean> {
  return cluster.inputs.get("computeConfig", "enabled").or(false);
}
