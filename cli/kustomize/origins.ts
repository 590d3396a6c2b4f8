// Traces a built object back to a file and a line. Kustomize tells only the file that the object started in.
import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { cached, lazy } from "../../core/cache";
import { groupBy, only } from "../../core/collections";
import type { Step } from "../../core/values/path";
import { isList, isMap, type Value } from "../../core/values/value";
import { apiTypeOf } from "../../domain/kubernetes/objects/kinds";
import { parseDocuments } from "../readers/documents";
import { type Manifest, readManifests } from "../readers/manifests";
import type { SourceDocument } from "../readers/source-document";
import { isFields, readText, textOf } from "../readers/text";
import type { Survey } from "./survey";

const ORIGIN = "config.kubernetes.io/origin";

/** The real path that an object's origin annotation names. */
export function originOf({ value }: SourceDocument, from: string): string | undefined {
  const { annotations } = isFields(value) && isFields(value.metadata) ? value.metadata : { annotations: undefined };
  const origin = isFields(annotations) && annotations[ORIGIN];
  const named = /^(?:path|configuredIn): (['"]?)(.+)\1$/m.exec(textOf(origin))?.[2];
  const path = named && resolve(from, named);
  return path && existsSync(path) ? realpathSync(path) : undefined;
}

const kindOf = ({ resource }: Manifest): string => apiTypeOf(resource).kind;
const nameOf = ({ resource }: Manifest): string => resource.name;

/** The objects that files hold as they are written, by kind. Each file is read once in a run, and only if needed. */
export class Sources {
  private readonly byFile = new Map<string, Map<string, Manifest[]>>();

  constructor(private readonly show: (real: string) => string) {}

  of(file: string, kind: string): Manifest[] {
    const byKind = this.byFile.get(file) ?? groupBy(this.read(file), kindOf);
    this.byFile.set(file, byKind);
    return byKind.get(kind) ?? [];
  }

  private read(file: string): Manifest[] {
    try {
      return readManifests(parseDocuments(readText(file)), { file: this.show(file) }).manifests;
    } catch {
      return [];
    }
  }
}

type Spot = { readonly file?: string; readonly line?: number } | undefined;

/** Finds where a field of a built object is written: in the file that it started in, or else in one patch. */
export function tracer(
  origins: ReadonlyMap<Manifest, string | undefined>,
  { patches }: Survey,
  sources: Sources,
): (built: Manifest, steps: readonly Step[]) => Spot {
  const keyOf = (built: Manifest): string => `${kindOf(built)} ${origins.get(built)}`;
  const siblings = lazy(() => groupBy(origins.keys(), keyOf));
  const pairsOf = cached((group: Manifest[]) => {
    const [first] = group as [Manifest];
    const file = origins.get(first);
    return pair(group, file === undefined ? [] : sources.of(file, kindOf(first)));
  });
  return (built, steps) => {
    const source = pairsOf(siblings().get(keyOf(built)) as Manifest[]).get(built);
    const spotIn = (written: Manifest): Spot => {
      const at = stepsIn(written.resource.inputs.raw, built.resource.inputs.raw, steps);
      const { file, line } = at ? written.placeOf(at) : {};
      return at && { file, line };
    };
    const own = source && spotIn(source);
    if (own || !source || steps.length === 0) return own;
    const namesakes = [...patches]
      .flatMap((patch) => sources.of(patch, kindOf(built)))
      .filter((patch) => [nameOf(source), nameOf(built)].includes(nameOf(patch)));
    return only(namesakes.flatMap((patch) => spotIn(patch) ?? []));
  };
}

/** Pairs the objects of one kind and file with what they became. All of them got the same prefix and suffix. */
function pair(built: readonly Manifest[], written: readonly Manifest[]): Map<Manifest, Manifest | undefined> {
  const [first] = built as [Manifest];
  if (written.length === 1) return new Map(built.map((one) => [one, written[0]]));
  const byName = groupBy(written, nameOf);
  const readings = [...byName.keys()].flatMap((name) => {
    const start = nameOf(first).indexOf(name);
    if (start < 0) return [];
    const [prefix, suffix] = [nameOf(first).slice(0, start), nameOf(first).slice(start + name.length)];
    const renamed = new Map([...byName].map(([old, objects]) => [prefix + old + suffix, objects]));
    return built.every((one) => renamed.has(nameOf(one))) ? [renamed] : [];
  });
  const renamed = only(readings);
  return new Map(built.map((one) => [one, only(renamed?.get(nameOf(one)) ?? [])]));
}

/** The path at which `written` has what `built` has at `steps`, be that a value or its lack. */
function stepsIn(written: Value, built: Value, steps: readonly Step[]): Step[] | undefined {
  const [step, ...rest] = steps;
  if (step === undefined || built === undefined) return isDeepStrictEqual(written, built) ? [] : undefined;
  let own: Step | undefined;
  let parts: [Value, Value] = [undefined, undefined];
  if (isMap(written) && isMap(built)) {
    own = step;
    parts = [written[step], built[step]];
  } else if (isList(written) && isList(built) && typeof step === "number") {
    own = indexIn(written, built, step);
    parts = [written[own ?? -1], built[step]];
  }
  const inner = own === undefined ? undefined : stepsIn(...parts, rest);
  return inner && [own as Step, ...inner];
}

/** A patch may add to a list, or reorder it. */
function indexIn(written: readonly Value[], built: readonly Value[], index: number): number | undefined {
  const identify = (item: Value): Value => (isMap(item) ? (item.name ?? item) : item);
  const isSame = (item: Value): boolean => isDeepStrictEqual(identify(item), identify(built[index]));
  if (isDeepStrictEqual(written, built)) return index;
  return built.filter(isSame).length === 1 ? only([...written.keys()].filter((at) => isSame(written[at]))) : undefined;
}
