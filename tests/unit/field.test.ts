import { Resource } from "../../core/graph/resource";
import { decodeProperties, INPUT_LIMITS } from "../../core/values/decode";
import { COMPUTED, MASKED, UNSEEN } from "../../core/values/value";
import { UNKNOWN_SENTINEL } from "../support/stack-spec";

const SIGNATURE = "4dabf18193072939515e22adb298388d";
const SECRET = "1b47061264138c4ac30d75fd1eb44270";
const inputsOf = (inputs, type = "kubernetes:apps/v1:Deployment") =>
  new Resource({ urn: "urn", type, name: "web", inputs, isComponent: false }).inputs;
const stateOf = (field) => ["isAbsent", "isPresent", "isUnknown", "isComputed", "isEmpty"].filter((is) => field[is]);

describe("a field", () => {
  test.each([
    [undefined, ["isAbsent", "isEmpty"]],
    [null, ["isAbsent", "isEmpty"]],
    [0, ["isPresent"]],
    [false, ["isPresent"]],
    ["", ["isPresent", "isEmpty"]],
    [[], ["isPresent", "isEmpty"]],
    [{ left: null }, ["isPresent", "isEmpty"]],
    [COMPUTED, ["isUnknown", "isComputed"]],
    [MASKED, ["isPresent", "isUnknown"]],
  ])("holding %p is %p", (value, states) => {
    expect(stateOf(inputsOf({ kind: "Deployment", value }).get("value"))).toEqual(states);
  });

  test("is neither equal nor unequal to anything while unknown or absent", () => {
    const inputs = inputsOf({ computed: COMPUTED, masked: MASKED, known: "a" });
    const answers = (key) => [inputs.get(key).is("b"), inputs.get(key).isNot("b")];
    expect(["computed", "masked", "absent"].flatMap(answers)).not.toContain(true);
    expect(answers("known")).toEqual([false, true]);
    expect([inputs.get("absent").or("b").raw, inputs.get("computed").or("b").raw]).toEqual(["b", COMPUTED]);
  });

  test("is absent under an absent parent, and unknown under an unknown or misshapen one", () => {
    const inputs = inputsOf({ computed: COMPUTED, text: "a", map: {} });
    const below = ["absent", "computed", "text"].map((key) => inputs.get(key, "child").raw);
    expect(below).toEqual([undefined, COMPUTED, UNSEEN]);
    expect(inputs.get("map", "constructor").isAbsent).toBe(true);
  });

  test("that a Patch leaves out is unknown, unless the kind itself ends in Patch", () => {
    expect(inputsOf({ kind: "Deployment" }, "kubernetes:apps/v1:DeploymentPatch").get("spec").raw).toBe(UNSEEN);
    expect(inputsOf({ kind: "JsonPatch" }, "kubernetes:a.io/v1:JsonPatch").get("spec").isAbsent).toBe(true);
  });

  test("of a resource with no inputs is unknown, but a provider's config is simply empty", () => {
    expect(inputsOf({}).get("spec").raw).toBe(UNSEEN);
    expect(inputsOf({}, "pulumi:providers:aws").get("region").isAbsent).toBe(true);
  });

  test("has a path that a program could use", () => {
    const [item] = inputsOf({ list: [{ "a.io/b": 1 }] })
      .get("list")
      .items();
    expect(item.get("a.io/b").path).toBe('list[0]["a.io/b"]');
  });

  test("keeps a key that may be a secret in its steps, and out of its path", () => {
    const labels = inputsOf({ labels: { z: 1, "two\nlines": 1, a: 1 } }).get("labels");
    expect(labels.get("two\nlines")).toMatchObject({ steps: ["labels", "two\nlines"], path: "labels[sorted key 2]" });
    expect(labels.get("z").withKeyHidden().or("").path).toBe("labels[sorted key 3]");
    expect(labels.get("not there").path).toBe("labels[missing key]");
  });
});

describe("decoding", () => {
  test("marks unknowns, opens secrets, hides assets and drops the engine's own keys", () => {
    const { value } = decodeProperties({
      __meta: "x",
      list: [UNKNOWN_SENTINEL, "3eeb2bf0-c639-47a8-9e75-3b44932eb421"],
      tags: { __defaults: [], __own: "kept", nothing: null },
      open: { [SIGNATURE]: SECRET, value: { a: 1 } },
      sealed: { [SIGNATURE]: SECRET, ciphertext: "v1:abc" },
      asset: { [SIGNATURE]: "c44067f5952c0a294b673a41bacd8c17", text: "" },
    });
    expect(value).toEqual({
      list: [COMPUTED, COMPUTED],
      tags: { __own: "kept" },
      open: { a: 1 },
      sealed: MASKED,
      asset: MASKED,
    });
  });

  test("skips what lies past a limit, and keeps the rest", () => {
    const nested = (depth) => (depth === 0 ? {} : { next: nested(depth - 1) });
    expect(decodeProperties(nested(INPUT_LIMITS.depth)).exceeded).toBeUndefined();
    expect(decodeProperties(nested(INPUT_LIMITS.depth + 1)).exceeded).toBe("depth");
    expect(decodeProperties({ long: Array(INPUT_LIMITS.values).fill(0), name: "web" })).toEqual({
      value: { long: UNSEEN, name: "web" },
      exceeded: "values",
    });
  });
});
