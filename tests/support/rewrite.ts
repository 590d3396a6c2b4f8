import { formatPath, type Step } from "../../core/values/path";
import { Output, type StackSpec } from "./stack-spec";

interface Rewrite<Spec> {
  spec: Spec;
  /** The resource and path that changed. */
  where: string;
}

/** One copy of the spec for each value in its inputs, with that value replaced. `undefined` skips the value. */
export function* rewrites<Spec extends StackSpec>(
  spec: Spec,
  replace: (value: unknown, steps: Step[]) => unknown,
): Generator<Rewrite<Spec>> {
  function* inside(parent: unknown, steps: Step[]): Generator<[unknown, Step[]]> {
    if (typeof parent !== "object" || parent === null || parent instanceof Output) return;
    // Long lists exist to pass a size limit, and their elements are alike.
    for (const [key, value] of Object.entries(parent).slice(0, Array.isArray(parent) ? 4 : 40)) {
      const path = [...steps, Array.isArray(parent) ? Number(key) : key];
      const put = (changed: unknown): unknown =>
        Array.isArray(parent) ? parent.with(Number(key), changed) : { ...parent, [key]: changed };
      const replacement = replace(value, path);
      if (replacement !== undefined) yield [put(replacement), path];
      for (const [changed, changedPath] of inside(value, path)) yield [put(changed), changedPath];
    }
  }
  for (const [key, resource] of Object.entries(spec.resources).slice(0, 20)) {
    for (const [inputs, steps] of inside(resource.inputs, [])) {
      const resources = { ...spec.resources, [key]: { ...resource, inputs } };
      yield { spec: { ...spec, resources }, where: `${key}: ${formatPath(steps)}` };
    }
  }
}
