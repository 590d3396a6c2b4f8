import { isWithinEdits, letters } from "../syntax/spelling";
import { fieldAt } from "./place";
import type { Survey } from "./survey";
import { innerType, schemas } from "./types";

interface Suggestion {
  readonly fix: string;
  /** False for a guess from a likeness of spelling: the key may be a newer field instead. */
  readonly isSure: boolean;
}

/** Fields that earlier versions of an API had under another name, by type and key. */
const RENAMED: Readonly<Record<string, string>> = {
  "apiextensions.v1.CustomResourceDefinitionSpec validation": "the schema of each of spec.versions",
  "apiextensions.v1.CustomResourceDefinitionSpec version": "versions",
  "apiextensions.v1.CustomResourceConversion webhookClientConfig": "webhook.clientConfig",
  "autoscaling.v2.HorizontalPodAutoscalerSpec targetCPUUtilizationPercentage": "metrics",
  "autoscaling.v2.ResourceMetricSource targetAverageUtilization": "target.averageUtilization",
  "autoscaling.v2.ResourceMetricSource targetAverageValue": "target.averageValue",
  "networking.v1.IngressBackend serviceName": "service.name",
  "networking.v1.IngressBackend servicePort": "service.port.number or service.port.name",
  "networking.v1.IngressSpec backend": "defaultBackend",
};
const SEARCH_DEPTH = 3;

/** What the writer of a key that the schema lacks may have meant. */
export function suggestionFor({ field, owner, key, ancestors }: Survey["strays"][number]): Suggestion | undefined {
  const renamed = RENAMED[`${owner} ${key}`];
  if (renamed) return { fix: `use ${renamed} instead.`, isSure: true };

  const names = Object.keys(schemas().types[owner]?.fields ?? {});
  const respelt = names.find((name) => letters(name) === letters(key));
  if (respelt) return { fix: `write it as ${respelt}.`, isSure: true };

  const alike = names.find((name) => isWithinEdits(letters(name), letters(key), 1));
  if (alike) return { fix: `write it as ${alike}, if that is what you meant.`, isSure: false };

  for (const { type, depth } of ancestors.toReversed()) {
    const route = routeTo(key, type);
    if (!route) continue;
    const above = fieldAt(field.resource.inputs, field.steps.slice(0, depth)).path;
    return { fix: `move it to ${above && `${above}.`}${route}.`, isSure: true };
  }
  return undefined;
}

/** The shortest way from a type down to a field of this name, such as `containers[].volumeMounts`. */
function routeTo(key: string, from: string): string | undefined {
  let level = [{ type: from, route: "" }];
  for (let depth = 0; depth <= SEARCH_DEPTH; depth++) {
    const next: typeof level = [];
    for (const { type, route } of level) {
      const fields = schemas().types[type]?.fields ?? {};
      if (Object.hasOwn(fields, key)) return route + key;
      for (const [name, child] of Object.entries(fields)) {
        next.push({ type: innerType(child), route: `${route}${name}${typeof child === "string" ? "" : "[]"}.` });
      }
    }
    level = next;
  }
  return undefined;
}
