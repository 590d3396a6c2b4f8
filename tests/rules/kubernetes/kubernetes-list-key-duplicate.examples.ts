import type { RuleExamples } from "../../support/examples";
import { object, patch, pod } from "../../support/kubernetes";
import { inContainer, inPod } from "../../support/pods";
import { unknown } from "../../support/stack-spec";
import { whole } from "../../support/variations";

const provider = (config) => ({ providers: { kubernetes: config } });
const applying = provider({ version: "4.28.0" });
const byCreate = (config) => ({ ...provider(config), beyondOracle: "This provider does not use server-side apply." });
const env = [
  { name: "PORT", value: "80" },
  { name: "PORT", value: "81" },
];
const owner = { apiVersion: "v1", kind: "Secret", name: "owner", uid: "1" };
const twice = (entry) => [entry, entry];

export default {
  fails: [
    inContainer.blocks("one variable twice", { env }, { "env[1]": "same name as spec.containers[0].env[0]" }, applying),
    inContainer.blocks(
      "one port under two names",
      {
        ports: [
          { name: "http", containerPort: 80 },
          { name: "health", containerPort: 80, protocol: "TCP" },
        ],
      },
      { "ports[1]": "same containerPort and protocol" },
      applying,
    ),
    inPod.blocks(
      "one pull secret and one alias twice",
      { imagePullSecrets: twice({ name: "ecr" }), hostAliases: twice({ ip: "10.0.0.1" }) },
      { "imagePullSecrets[1]": "same name", "hostAliases[1]": "same ip" },
      applying,
    ),
    whole.blocks(
      "one finalizer and one owner twice",
      object("v1", "Secret", {
        metadata: { name: "web", finalizers: twice("example.com/a"), ownerReferences: twice(owner) },
      }),
      { "metadata.finalizers[1]": "same value", "metadata.ownerReferences[1]": "same uid" },
      applying,
    ),
    whole.blocks(
      "one secret twice in a ServiceAccount",
      object("v1", "ServiceAccount", { secrets: twice({ name: "token" }) }),
      { "secrets[1]": "same name" },
      applying,
    ),
    whole.blocks(
      "one mode twice in a CSIDriver",
      object("storage.k8s.io/v1", "CSIDriver", { spec: { volumeLifecycleModes: twice("Persistent") } }),
      { "spec.volumeLifecycleModes[1]": "same value" },
      applying,
    ),
    whole.blocks(
      "one address twice in an EndpointSlice",
      object("discovery.k8s.io/v1", "EndpointSlice", {
        addressType: "IPv4",
        endpoints: [{ addresses: twice("10.0.0.5") }],
      }),
      { "endpoints[0].addresses[1]": "same value" },
      applying,
    ),
    inContainer.blocks(
      "a provider that upserts",
      { env },
      { "env[1]": "refuse the object" },
      provider({ upsertExistingObjects: "true" }),
    ),
    inContainer.blocks(
      "an old provider with server-side apply on",
      { env },
      { "env[1]": "refuse the object" },
      provider({ version: "3.30.2", enableServerSideApply: "true" }),
    ),
    whole.blocks("a Patch", patch(pod({ containers: [{ name: "web", env }] })), {
      "spec.containers[0].env[1]": "refuse the object",
    }),
    inContainer.advises(
      "a provider that applies only updates",
      { env },
      { "env[1]": "a plain create, which passes" },
      provider({ version: "4.29.0" }),
    ),
    inContainer.advises(
      "a provider whose mode is unknown",
      { env },
      { "env[1]": "would fail" },
      provider({ version: "4.28.0", enableServerSideApply: unknown }),
    ),
    inContainer.advises(
      "a provider that only writes files",
      { env },
      { "env[1]": "would fail" },
      provider({ version: "4.28.0", renderYamlToDirectory: "out" }),
    ),
  ],
  passes: [
    inContainer.accepts("each variable once", { env: [{ name: "PORT", value: "81" }] }, applying),
    inContainer.accepts(
      "one port on TCP and UDP",
      { ports: [{ containerPort: 53 }, { containerPort: 53, protocol: "UDP" }] },
      applying,
    ),
    inContainer.accepts(
      "unknown keys",
      { env: twice({ name: unknown }), ports: twice({ containerPort: 53, protocol: unknown }) },
      applying,
    ),
    inContainer.accepts("server-side apply turned off", { env }, byCreate({ enableServerSideApply: "false" })),
    inContainer.accepts("a provider before 4.0", { env }, byCreate({ version: "3.30.2" })),
  ],
} satisfies RuleExamples;
