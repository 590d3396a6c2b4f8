import { aws } from "../../support/aws";
import type { RuleExamples } from "../../support/examples";
import { object } from "../../support/kubernetes";
import { output } from "../../support/stack-spec";

const NODE = "Calling [toString] on an [Output<T>] is not supported.";
const queue = (inputs: object) => ({ queue: aws("sqs/Queue", { name: "jobs", ...inputs }) });
const advice = (path: string, says: string) => ({ path, says, advisory: true as const });
const OTHER_TEXTS = [
  ["JSON.stringify", "Calling [toJSON] on an [Output\\u003cT\\u003e] is not supported.", "pulumi.jsonStringify"],
  ["Python's str", "Calling __str__ on an Output[T] is not supported.", "that Python leaves"],
  ["Python's repr", "<pulumi.output.Output object at 0x7f3a1c2b9d90>", "that Python leaves"],
  [".NET", "Calling [ToString] on an [Output<T>] is not supported.", "Output.Format"],
  ["Java", "Calling 'toString' on an 'Output<T>' is not supported.", "applyValue"],
  ["Go", "{0xc000137180}", "pulumi.Sprintf"],
];

export default {
  fails: [
    {
      title: "an Output in a template string",
      resources: queue({ kmsMasterKeyId: `alias/${NODE}` }),
      finds: { path: "kmsMasterKeyId", says: "pulumi.interpolate" },
    },
    ...OTHER_TEXTS.map(([origin, text, says]) => ({
      title: `the text from ${origin}, in a policy`,
      resources: queue({ policy: { Statement: [{ Resource: text }] } }),
      finds: { path: "policy.Statement[0].Resource", says },
    })),
    {
      title: "an Output in an object's namespace",
      resources: { settings: object("v1", "ConfigMap", { metadata: { name: "web", namespace: NODE } }) },
      finds: { path: "metadata.namespace", says: "and be refused" },
    },
    {
      title: "an Output in a tag's value, and in a key",
      resources: queue({ tags: { name: NODE, [NODE]: "owned" } }),
      finds: [advice("tags.name", "with the junk in place"), advice("tags", "with the junk in place")],
    },
    {
      title: "an Output in encoded user data",
      resources: { nodes: aws("ec2/LaunchTemplate", { userData: Buffer.from(`join ${NODE}`).toString("base64") }) },
      finds: advice("userData", "that Node.js leaves"),
    },
    {
      title: "an Output among a command's inputs",
      resources: { run: { type: "command:local:Command", inputs: { name: NODE } } },
      finds: advice("name", "that Node.js leaves"),
    },
    {
      title: "Terraform's placeholder",
      resources: queue({ name: "jobs-74D93920-ED26-11E3-AC10-0800200C9A66" }),
      finds: advice("name", "Terraform's placeholder"),
    },
    {
      title: "the text encoded in a Secret",
      resources: { login: object("v1", "Secret", { data: { token: Buffer.from(NODE).toString("base64") } }) },
      finds: advice("data[sorted key 1]", "that Node.js leaves"),
    },
  ],
  passes: [
    {
      title: "the Output itself",
      resources: { key: aws("kms/Key", { description: "jobs" }), ...queue({ kmsMasterKeyId: output("key", "id") }) },
    },
    {
      title: "templates of other tools as plain text",
      resources: { settings: object("v1", "ConfigMap", { data: { rule: "${Output} {{ toString .Output }} {0x1f}" } }) },
    },
  ],
} satisfies RuleExamples;
