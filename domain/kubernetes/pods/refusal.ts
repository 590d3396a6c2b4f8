import type { Resource } from "../../../core/graph/resource";
import type { Fault } from "../../../core/rules";
import { pod } from "../objects/workloads";
import { waitsForPods } from "../provider/await";
import { refused } from "../refusal";

/** For a fault that the server checks in a Pod but not in a template. It blocks only if the deploy waits for a pod. */
export function podsRefused(object: Resource, error: string): Pick<Fault, "consequence" | "doubt"> {
  if (pod.matches(object.type)) return { consequence: refused(error) };
  const outcome = `The API server would accept the object but refuse its pods ("${error}")`;
  if (!waitsForPods(object)) return { consequence: `${outcome}.`, doubt: "the deploy waits for none of its pods." };
  return { consequence: `${outcome}, and the deploy would wait until it times out.` };
}

/** For a fault that the server lets pass, and that stops the pod on its node. */
export function podsFail(how: string): Pick<Fault, "consequence" | "doubt"> {
  return {
    consequence: `The API server would accept it, but ${how}, and a deploy that waits for the pod would time out.`,
    doubt: "a mutating webhook may still mend the pod.",
  };
}
