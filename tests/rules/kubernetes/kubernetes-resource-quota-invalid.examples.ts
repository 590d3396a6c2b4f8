import type { RuleExamples } from "../../support/examples";
import { object } from "../../support/kubernetes";
import { whole } from "../../support/variations";

const { accepts, blocks } = whole;
const quota = (hard: object, spec = {}) => object("v1", "ResourceQuota", { spec: { hard, ...spec } });
const selecting = (...matchExpressions: object[]) => quota({ pods: "1" }, { scopeSelector: { matchExpressions } });
const E = "spec.scopeSelector.matchExpressions";

export default {
  fails: [
    blocks("a count of Deployments without its prefix", quota({ deployments: "5" }), {
      "spec.hard[sorted key 1]": "count/deployments.apps",
    }),
    blocks("amounts that do not fit", quota({ cpu: "-1", pods: "500m", "count/jobs.batch": "1.5" }), {
      "spec.hard.cpu": "is negative",
      "spec.hard.pods": "fraction",
      'spec.hard["count/jobs.batch"]': "fraction",
    }),
    blocks("a misspelt scope", quota({}, { scopes: ["besteffort"] }), { "spec.scopes[0]": "write it as BestEffort" }),
    blocks("CPU for best-effort pods", quota({ cpu: "1" }, { scopes: ["BestEffort"] }), {
      "spec.hard.cpu": "BestEffort cannot limit it",
    }),
    blocks(
      "storage for a priority class",
      quota(
        { "requests.storage": "1Gi" },
        { scopeSelector: { matchExpressions: [{ scopeName: "PriorityClass", operator: "Exists" }] } },
      ),
      { 'spec.hard["requests.storage"]': "unsupported scope" },
    ),
    blocks("opposite scopes", quota({}, { scopes: ["Terminating", "NotTerminating"] }), {
      "spec.scopes[1]": "conflicting scopes",
    }),
    blocks(
      "a malformed scope selector",
      selecting(
        { scopeName: "Terminating", operator: "DoesNotExist" },
        { scopeName: "PriorityClass", operator: "In" },
        { scopeName: "PriorityClass", operator: "Exists", values: ["high"] },
      ),
      { [`${E}[0].operator`]: "use Exists", [`${E}[1].values`]: "is not set", [`${E}[2].values`]: "takes none" },
    ),
  ],
  passes: [
    accepts("a count of Deployments", quota({ "count/deployments.apps": "5" })),
    accepts(
      "standard and extended resources",
      quota({
        "requests.cpu": "500m",
        "services.nodeports": "0",
        "requests.hugepages-2Mi": "1Gi",
        "requests.nvidia.com/gpu": "4",
      }),
    ),
    accepts(
      "a scope beside a resource with a domain",
      quota({ "limits.cpu": "1", "count/jobs.batch": "1" }, { scopes: ["NotBestEffort", "NotTerminating"] }),
    ),
    accepts(
      "a quota for one priority class",
      selecting({ scopeName: "PriorityClass", operator: "In", values: ["high"] }),
    ),
  ],
} satisfies RuleExamples;
