// What a resource's past says about its inputs. AWS does not check again what it is not sent again.
import type { Field } from "../../core/values/field";
import type { Resource } from "../../core/graph/resource";
import type { Stack } from "../../core/graph/stack";

/** Whether the resource exists already, and is not about to be replaced. */
export function isDeployed(stack: Stack, resource: Resource): boolean {
  const outputs = stack.outputs(resource);
  return outputs.get("id").isNot("") || outputs.get("arn").isNot("");
}

/** Under `ignoreChanges` an existing resource shows an old value, which may have been changed outside the program. */
export function mayBeStale({ path, resource }: Field): boolean {
  const isWithin = (inner: string, outer: string): boolean =>
    inner === outer || inner.startsWith(`${outer}.`) || inner.startsWith(`${outer}[`);
  const touches = (ignored: string): boolean => ignored === "*" || isWithin(path, ignored) || isWithin(ignored, path);
  return resource.options.ignoreChanges?.some(touches) ?? false;
}
