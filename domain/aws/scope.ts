import type { Resource } from "../../core/graph/resource";
import type { Field } from "../../core/values/field";

/** The provider settings that choose the credentials, and so the account. */
const ACCOUNT_SETTINGS = [
  "accessKey",
  "allowedAccountIds",
  "assumeRole",
  "assumeRoles",
  "assumeRoleWithWebIdentity",
  "endpoints",
  "profile",
  "sharedConfigFiles",
  "sharedCredentialsFiles",
];

/** The resource's own `region` (aws 7), else its provider's. Absent when the environment decides. */
export function regionOf(resource: Resource): Field {
  const own = resource.inputs.get("region");
  return own.isAbsent && resource.provider ? resource.provider.inputs.get("region") : own;
}

/** Equal for two resources only if they are certainly in one account. It may hold credentials: never print it. */
export function accountKey({ provider, urn }: Resource): string {
  const settings = ACCOUNT_SETTINGS.map((name) => provider?.inputs.get(name));
  const isKnown = settings.every((setting) => setting?.isSettled);
  return isKnown ? JSON.stringify(settings.map((setting) => setting?.raw)) : (provider?.urn ?? urn);
}

/** Equal for two resources only if they are certainly in one account and region. Never print it. */
export function regionKey(resource: Resource): string {
  const region = regionOf(resource);
  return `${accountKey(resource)} ${region.isUnknown ? region.resource.urn : (region.string() ?? "")}`;
}
