import type { RuleExamples } from "../../support/examples";
import { object, patch } from "../../support/kubernetes";
import { unknown } from "../../support/stack-spec";
import { whole } from "../../support/variations";

const { accepts, advises, blocks } = whole;
const secret = (type: string, fields: object) => object("v1", "Secret", { type: `kubernetes.io/${type}`, ...fields });
const pull = (map: string, value: unknown) => secret("dockerconfigjson", { [map]: { ".dockerconfigjson": value } });
const base64 = (text: string) => Buffer.from(text).toString("base64");
const CONFIG = '{"auths":{}}';
const ACCOUNT = "kubernetes.io/service-account.name";

export default {
  fails: [
    blocks("base64 in stringData", pull("stringData", base64(CONFIG)), {
      "stringData[sorted key 1]": "move it to data",
    }),
    blocks("data that is encoded twice", pull("data", base64(base64(CONFIG))), {
      "data[sorted key 1]": "once only",
    }),
    blocks("a password where the JSON belongs", pull("data", base64("user:password")), {
      "data[sorted key 1]": "not a JSON object",
    }),
    blocks("a list in the older format", secret("dockercfg", { stringData: { ".dockercfg": "[]" } }), {
      "stringData[sorted key 1]": "not a JSON object",
    }),
    blocks("a key without its dot", secret("dockerconfigjson", { stringData: { dockerconfigjson: CONFIG } }), {
      stringData: 'no key ".dockerconfigjson"',
    }),
    blocks("a certificate with no key", secret("tls", { data: { "tls.crt": "" } }), { data: 'no key "tls.key"' }),
    blocks("an SSH Secret with no data", secret("ssh-auth", {}), { data: "ssh-privatekey" }),
    blocks("an empty SSH key", secret("ssh-auth", { data: { "ssh-privatekey": "" } }), {
      "data[sorted key 1]": "is empty",
    }),
    blocks("credentials under other keys", secret("basic-auth", { stringData: { user: "a" } }), {
      stringData: '"username" or "password"',
    }),
    advises("data whose values may all be null", secret("basic-auth", { data: {} }), { data: "has no key" }),
    advises(
      "a missing key on a Secret that is forced over an existing one",
      secret("ssh-auth", { metadata: { name: "web", annotations: { "pulumi.com/patchForce": "true" } } }),
      { data: "has no key" },
    ),
    blocks("a token for no account", secret("service-account-token", {}), {
      [`metadata.annotations["${ACCOUNT}"]`]: "is not set",
    }),
  ],
  passes: [
    accepts("base64 in data", pull("data", base64(CONFIG))),
    accepts("JSON in stringData", pull("stringData", CONFIG)),
    accepts("a key whose value is null", secret("tls", { data: { "tls.crt": "YQ==", "tls.key": null } })),
    accepts("an unknown configuration", pull("stringData", unknown)),
    accepts(
      "empty placeholders in both maps",
      secret("tls", { data: { "tls.crt": "" }, stringData: { "tls.key": "" } }),
    ),
    accepts("a password alone", secret("basic-auth", { stringData: { password: "a" } })),
    accepts(
      "a token for an account",
      secret("service-account-token", { metadata: { name: "web", annotations: { [ACCOUNT]: "web" } } }),
    ),
    accepts("a Patch of one key", patch(secret("tls", { data: { "tls.crt": "" } }))),
  ],
} satisfies RuleExamples;
