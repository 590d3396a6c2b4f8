// Every text of a stack: its values and keys, also those of a document that a string holds.
import { parse, stringify } from "yaml";
import type { PlanSpec } from "./plan-spec";
import { Output, type StackSpec } from "./stack-spec";

export interface Site {
  /** Counts the texts of one spec, in the order of the walk. */
  readonly index: number;
  readonly text: string;
  readonly isKey: boolean;
  /** The resource's type and the keys that lead to the text: `aws:iam/role:Role tags.team`. */
  readonly place: string;
}

type Change = (site: Omit<Site, "index">) => string;

interface Document {
  readonly value: unknown;
  readonly write: (value: unknown) => string;
}

/** Longer texts and lists exist to pass a size limit, and their parts are alike. */
const MOST = { characters: 2000, items: 4, keys: 40 };
const documents = new Map<string, Document | undefined>();

export function sitesOf(spec: PlanSpec): Site[] {
  const sites: Site[] = [];
  changeTexts(spec, (site) => (sites.push(site), site.text));
  return sites;
}

/** A copy of the spec, with each text of its inputs, outputs, provider config and deployed state replaced. */
export function changeTexts<Spec extends PlanSpec>(spec: Spec, replace: (site: Site) => string): Spec {
  let index = 0;
  const change: Change = ({ text, isKey, place }) => replace({ index: index++, text, isKey, place });
  const inStack = ({ resources, providers }: StackSpec): StackSpec => ({
    resources: mapValues(resources, (resource) => ({
      ...resource,
      inputs: inValue(resource.inputs, `${resource.type} `, change) as typeof resource.inputs,
      outputs: inValue(resource.outputs, `${resource.type} `, change) as typeof resource.outputs,
    })),
    providers: mapValues(
      { ...providers },
      (config, name) => inValue(config, `pulumi:providers:${name} `, change) as typeof config,
    ),
  });
  return { ...spec, ...inStack(spec), before: spec.before && { ...spec.before, ...inStack(spec.before) } };
}

function mapValues<T>(map: Record<string, T>, change: (value: T, key: string) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));
}

function inValue(value: unknown, place: string, change: Change): unknown {
  const below = (key: string): string => (place.endsWith(" ") ? `${place}${key}` : `${place}.${key}`);
  if (typeof value === "string") return inText(value, place, change);
  if (value instanceof Output) return new Output(value.sources, value.attribute, inValue(value.known, place, change));
  if (Array.isArray(value)) return value.map((item, at) => (at < MOST.items ? inValue(item, place, change) : item));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, item], at) =>
    at < MOST.keys
      ? [change({ text: key, isKey: true, place: below(key) }), inValue(item, below(key), change)]
      : [key, item],
  );
  return Object.fromEntries(entries);
}

function inText(text: string, place: string, change: Change): string {
  const changed = change({ text, isKey: false, place });
  if (!documents.has(text)) documents.set(text, text.length > MOST.characters ? undefined : documentIn(text));
  const document = documents.get(text);
  if (!document) return changed;
  let isTouched = false;
  const value = inValue(document.value, place, (site) => {
    const inner = change(site);
    isTouched ||= inner !== site.text;
    return inner;
  });
  return isTouched && changed === text ? document.write(value) : changed;
}

/** JSON or YAML, plain or in base64. */
function documentIn(text: string): Document | undefined {
  const decoded = Buffer.from(text, "base64").toString();
  const inner = text && Buffer.from(decoded).toString("base64") === text ? documentIn(decoded) : undefined;
  if (inner) return { value: inner.value, write: (value) => Buffer.from(inner.write(value)).toString("base64") };
  if (!/^\s*[{[]|:\s/.test(text)) return undefined;
  try {
    const value: unknown = parse(text, { logLevel: "error" });
    return typeof value === "object" ? { value, write: /^\s*[{[]/.test(text) ? JSON.stringify : stringify } : undefined;
  } catch {
    return undefined;
  }
}
