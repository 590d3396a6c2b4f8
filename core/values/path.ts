export type Step = string | number;

/** Stands for a key that may be a secret. */
export interface HiddenKey {
  /** Counted from 1 among the sorted keys of its map. Undefined if the map lacks it. */
  readonly position: number | undefined;
}

const BARE_KEY = /^[A-Za-z_$][\w$-]*$/;
const LONGEST_QUOTE = 120;

/** Quotes a resource's name, or a value from a table. Other text of an input may be a secret: give its path. */
export function quote(name: string): string {
  return JSON.stringify(name.length > LONGEST_QUOTE ? `${name.slice(0, LONGEST_QUOTE)}…` : name);
}

/** In a path that is read, it stands for every key or element. */
export const EVERY = "*";
const STEP = /(?:^|\.)([^.[]+)|\.?\["((?:\\"|[^"])*)"\]|\.?\[(\d+|\*?)\]/gy;

/** Reads a path as Pulumi does: `a.b`, `a["b"]`, `a[0]`, `a[*].b`. `a[]` is `a[*]`. Undefined if it is malformed. */
export function parsePath(path: string): Step[] | undefined {
  const matches = [...path.matchAll(STEP)];
  if (path.startsWith(".") || matches.map(([text]) => text).join("") !== path) return undefined;
  return matches.map(
    ([, bare, quoted, index]) => bare ?? quoted?.replaceAll('\\"', '"') ?? (index && index !== EVERY ? +index : EVERY),
  );
}

/** Whether one is the other or lies inside it. */
export function overlaps(pattern: readonly Step[], steps: readonly Step[]): boolean {
  return pattern.slice(0, steps.length).every((step, index) => step === EVERY || step === steps[index]);
}

/** Writes steps the way a program would: `spec.ports[0].name`, `labels["a.io/b"]`. A hidden key is `[sorted key 2]`. */
export function formatPath(steps: readonly (Step | HiddenKey)[]): string {
  return steps
    .map((step, index) => {
      if (typeof step === "number") return `[${step}]`;
      if (typeof step === "object") return step.position ? `[sorted key ${step.position}]` : "[missing key]";
      if (!BARE_KEY.test(step) || step.length > LONGEST_QUOTE) return `[${quote(step)}]`;
      return index === 0 ? step : `.${step}`;
    })
    .join("");
}
