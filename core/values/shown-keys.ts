// Which keys of a path a message may show. A policy cannot tell which inputs are secret, so it goes by place and form.
import { cached } from "../cache";
import type { HiddenKey, Step } from "./path";
import { isMap, type Value, type ValueMap } from "./value";

/** One step of a path, with the list or map that it leads into. */
export interface Link {
  readonly step: Step;
  readonly holder: Value;
  /** Set by a rule that finds the key malformed for its place. */
  readonly isHidden: boolean;
}

/** The key of a field, a label or an IAM condition. Prose, many passwords and PEM lines have another form. */
const KEY_FORM = /^(?:[a-z0-9-]{1,63}\/|[a-z0-9.-]{1,250}\.[a-z]+\/(?:[\w.-]{1,63}\/){0,3})?\$?[\w.:-]{1,63}$/;
const SECRET_TYPE = /^kubernetes:(?:core\/)?v1:Secrets?(?:Patch)?$/i;
/** What a Secret has, or is often given by mistake. Any other key may be one of its data, wrongly indented. */
const SECRET_FIELD =
  /^(?:annotations|apiVersion|(?:binary|meta|string_?)?data|immutable|kind|labels|name|namespace|spec|type)$/i;

const METADATA_FIELD =
  /^(?:annotations|creationTimestamp|finalizers|generateName|labels|managedFields|name|namespace|ownerReferences|resourceVersion|uid)$/;

/** The steps, with a position in place of each key that is a Secret's or does not have the form of a key. */
export function shownSteps(resourceType: string, links: readonly Link[]): (Step | HiddenKey)[] {
  const firstSecret = firstSecretStep(resourceType, links);
  return links.map(({ step, holder, isHidden }, index) => {
    if (typeof step === "number" || (index < firstSecret && !isHidden && KEY_FORM.test(step))) return step;
    return { position: isMap(holder) ? positions(holder).get(step) : undefined };
  });
}

function firstSecretStep(resourceType: string, links: readonly Link[]): number {
  const top = String(links[0]?.step);
  if (SECRET_TYPE.test(resourceType)) {
    if (top !== "metadata") return SECRET_FIELD.test(top) ? 1 : 0;
    if (!METADATA_FIELD.test(String(links[1]?.step))) return 1;
  }
  // Lists, a chart's values and custom resources hold whole Secrets.
  const isSecret = (holder: Value): boolean =>
    resourceType.endsWith(":SecretList") || (isMap(holder) && holder.kind === "Secret");
  const payload = links.findIndex(({ step, holder }) => step === "stringData" || (step === "data" && isSecret(holder)));
  return payload < 0 ? Infinity : payload + 1;
}

// The engine does not keep the program's order of keys, so only the sorted one is the same from every source.
const positions = cached((map: ValueMap) => {
  const keys = Object.keys(map).sort();
  return new Map(keys.map((key, index) => [key, index + 1]));
});
