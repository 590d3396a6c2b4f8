// What a resource's past says about its inputs. AWS does not check again what it is not sent again.
import type { Resource } from "../../core/graph/resource";
import type { Stack } from "../../core/graph/stack";

/** Whether the resource exists already, and is not about to be replaced. */
export function isDeployed(stack: Stack, resource: Resource): boolean {
  const outputs = stack.outputs(resource);
  return outputs.get("id").isNot("") || outputs.get("arn").isNot("");
}
