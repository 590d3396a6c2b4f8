import { lbRule } from "../../../support/aws-network";
import type { RuleExamples } from "../../../support/examples";
import { accepted, refused } from "../../../support/one-resource";
import { unknown } from "../../../support/stack-spec";

const paths = (...values) => ({ pathPattern: { values } });
const hosts = (...values) => ({ hostHeader: { values } });
const header = (httpHeaderName) => ({ httpHeader: { httpHeaderName, values: ["yes"] } });
const when = (...conditions) => lbRule({ conditions });

export default {
  fails: [
    refused(
      "a host and a path in one condition",
      when({ ...hosts("example.com"), ...paths("/a") }),
      "conditions[0]",
      "hostHeader and pathPattern in one condition",
    ),
    refused("two path conditions", when(paths("/a"), paths("/b")), "conditions[1]", "second pathPattern"),
    refused(
      "six values in all",
      when(hosts("a.example.com", "b.example.com"), paths("/a", "/b", "/c", "/d")),
      "conditions",
      "more than 5",
    ),
    refused("a priority of 0", lbRule({ priority: 0 }), "priority", "1 to 50000"),
    refused("a priority above the range", lbRule({ priority: 50001 }), "priority", "1 to 50000"),
    refused(
      "an action without a target",
      lbRule({ actions: [{ type: "forward" }] }),
      "actions[0]",
      "set targetGroupArn",
    ),
  ],
  passes: [
    accepted("a host and a path in a condition each", when(hosts("example.com"), paths("/a"))),
    accepted("five different values", when(hosts("example.com"), paths("/a", "/b", "/c", "/d", "/d"))),
    accepted("two header conditions", when(header("X-A"), header("X-B"))),
    accepted("equal conditions, which the provider merges", when(paths("/a"), paths("/a"))),
    accepted("a condition that may equal another", when(paths("/a"), paths(unknown))),
    accepted("the first priority", lbRule({ priority: 1 })),
    accepted("the last priority", lbRule({ priority: 50000 })),
    accepted("the default rule's priority", lbRule({ priority: 99999 })),
    accepted(
      "an empty or unknown block beside a condition",
      when({ ...paths("/a"), queryStrings: [], hostHeader: unknown }),
    ),
  ],
} satisfies RuleExamples;
