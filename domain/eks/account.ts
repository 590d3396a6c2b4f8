// Which AWS account a cluster and its members are deployed to, as far as the inputs say.
import { only } from "../../core/collections";
import type { Resource } from "../../core/graph/resource";
import type { Stack } from "../../core/graph/stack";
import type { Fault } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { parseArn } from "../aws/arn";
import { clusterOf } from "./cluster-join";
import { cluster } from "./types";

/** The role that the resource's provider assumes: `assumeRole` in aws 6, the last of `assumeRoles` in aws 7. */
export function deployerArn({ provider }: Resource): string | undefined {
  const chain = provider?.inputs.get("assumeRoles").json().items() ?? [];
  const last = chain.at(-1) ?? provider?.inputs.get("assumeRole").json();
  return last?.get("roleArn").string();
}

/** The shape of an ARN that must name the account that its resource is deployed to. */
export function inClusterAccount(stack: Stack, at: Field): Fault | undefined {
  const stated = accountIn(at.string());
  const own = providerAccount(at.resource) ?? clusterAccount(stack, at.resource);
  if (stated === undefined || own === undefined || stated === own) return undefined;
  return { at, problem: "names another account than the cluster's.", fix: "give a role of the cluster's own account." };
}

function providerAccount(resource: Resource): string | undefined {
  const allowed = only(resource.provider?.inputs.get("allowedAccountIds").json().items() ?? []);
  return allowed?.string() ?? accountIn(deployerArn(resource));
}

/** A cluster that deploys has its role in its own account. */
function clusterAccount(stack: Stack, resource: Resource): string | undefined {
  const owner = resource.is(cluster) ? resource : clusterOf(stack, resource);
  return accountIn(owner?.inputs.get("roleArn").string());
}

function accountIn(arn: string | undefined): string | undefined {
  return parseArn(arn)?.account || undefined;
}
