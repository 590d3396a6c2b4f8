import type { RuleExamples } from "../../support/examples";
import { object } from "../../support/kubernetes";
import { unknown } from "../../support/stack-spec";
import { whole } from "../../support/variations";

const { accepts, advises, blocks } = whole;
const configMap = (fields: object) => object("v1", "ConfigMap", { ...fields });
const secret = (fields: object) => object("v1", "Secret", { ...fields });
const half = "x".repeat(512 * 1024);
const encodedHalf = Buffer.from(half).toString("base64");

export default {
  fails: [
    blocks("a path as a key", configMap({ data: { "conf/app.ini": "debug" } }), {
      "data[sorted key 1]": "valid config key",
    }),
    blocks("a space in a Secret's key", secret({ data: { "api key": "YQ==" } }), {
      "data[sorted key 1]": "valid config key",
    }),
    advises("a malformed key whose value is unknown", secret({ stringData: { "db:url": unknown } }), {
      "stringData[sorted key 1]": "valid config key",
    }),
    blocks("one key as text and as bytes", configMap({ data: { logo: "a" }, binaryData: { logo: "YQ==" } }), {
      "binaryData.logo": "so is data.logo",
    }),
    blocks(
      "a ConfigMap one byte too large",
      configMap({ data: { a: `${half.slice(1)}é` }, binaryData: { b: encodedHalf } }),
      { data: "ConfigMap past its limit" },
    ),
    blocks("a Secret that is too large", secret({ data: { a: encodedHalf, b: encodedHalf, c: "YQ==" } }), {
      data: "Secret past its limit",
    }),
  ],
  passes: [
    accepts("a file name as a key", configMap({ data: { "app.ini": "debug", ".env": "" } })),
    accepts("exactly 1 MiB", configMap({ data: { a: half }, binaryData: { b: encodedHalf } })),
    accepts(
      "a Secret whose stringData replaces a large value",
      secret({ data: { a: encodedHalf, b: encodedHalf }, stringData: { b: "small" } }),
    ),
    accepts("unknown data", configMap({ data: unknown })),
  ],
} satisfies RuleExamples;
