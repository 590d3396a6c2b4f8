import { exempted, standingOf } from "../../../cli/outcome";
import { secretsOf, withoutSecrets } from "../../../cli/pulumi/config-secrets";
import { entryOfEvent, withEvents } from "../../../cli/pulumi/policy-events";
import { line, whyDeclined } from "../../../core/session/message";

const RULE = "eks-access-entry-duplicate";
const urn = (name) => `urn:pulumi:dev::app::aws:eks/accessEntry:AccessEntry::${name}`;
const own = (name, level = "mandatory", more = {}) => ({
  rule: RULE,
  check: "entry-twice",
  level,
  resource: urn(name),
  path: "principalArn",
  lines: [line("problem", "principalArn is wrong.")],
  waived: false,
  source: "https://example.com",
  finding: {},
  ...more,
});
const event = (
  name,
  enforcementLevel = "mandatory",
  message = "principalArn is wrong.\nMore.",
  policyPackName = "preflight",
) =>
  entryOfEvent(
    { policyPackName, policyName: RULE, resourceUrn: urn(name), enforcementLevel, message },
    "",
    "Pulumi.yaml",
  );
const told = (ours, events, hasPassed = false) =>
  withEvents(ours, events, hasPassed).map((entry) => `${standingOf(entry)} ${entry.check}`);

test("a block stands beside a required copy that only advises", () => {
  expect(told([own("a")], [event("a", "advisory")], true)).toEqual(["mandatory entry-twice"]);
});

test.each([
  ["advises", own("a", "advisory")],
  ["waives", own("a", "advisory", { waived: true })],
  ["exempts", exempted(own("a"), "Agreed")],
  ["blocks", own("a")],
])("a required copy's block stands where the command %s, and keeps its check", (_, ours) => {
  expect(told([ours], [event("a")])).toEqual(["mandatory entry-twice"]);
});

test("another release's words are shown only where the command would not block", () => {
  const reworded = event("a", "mandatory", "principalArn is not right.");
  expect(told([own("a")], [reworded])).toEqual(["mandatory entry-twice"]);
  expect(told([own("a", "advisory")], [reworded])).toEqual(["advisory entry-twice", `mandatory ${RULE}`]);
  expect(told([], [reworded])).toEqual([`mandatory ${RULE}`]);
});

test("a required copy's level holds for the findings that it did not list, unless they are uncertain or waived", () => {
  const other = (problem, more) => own("a", "advisory", { check: problem, lines: [line("problem", problem)], ...more });
  const ours = [
    own("a", "advisory"),
    other("sixth"),
    other("unsure", { finding: { doubt: "it may pass." } }),
    other("known", { waived: true }),
  ];
  expect(told(ours, [event("a")])).toEqual([
    "mandatory entry-twice",
    "mandatory sixth",
    "advisory unsure",
    "waived known",
  ]);
});

test("a waiver that a required copy forbids does not count, even while that copy only advises", () => {
  const waiver = { key: "preflight:waivers[0]" };
  const said = `principalArn is wrong.\n${whyDeclined({ waiver, why: "forbidden" })}`;
  expect(
    withEvents([own("a", "advisory", { waived: true, finding: { waiver } })], [event("a", "advisory", said)], true),
  ).toMatchObject([{ level: "advisory", waived: false, finding: { obstacle: "forbidden" } }]);
});

test("a notice of the command hides no other notice of a required copy", () => {
  const events = [event("a", "advisory"), event("a", "advisory", "Its own config is wrong.")];
  expect(told([own("a", "advisory", { source: undefined })], events)).toEqual([
    "advisory entry-twice",
    `advisory ${RULE}`,
  ]);
});

test("what Pulumi lets pass is exempted, and no finding that it never saw", () => {
  expect(told([own("a"), own("b")], [event("a")], true)).toEqual(["exempted entry-twice", "mandatory entry-twice"]);
});

test("another pack's policy of the same name neither exempts nor hides a finding", () => {
  const foreign = event("a", "mandatory", "principalArn is wrong.", "acme");
  expect(told([own("a")], [foreign], true)).toEqual(["mandatory entry-twice", `exempted acme/${RULE}`]);
});

test("the secrets of stack config are masked, also inside a structured value", () => {
  const clear = { "a:user": "robert", "a:pin": "12", "a:db": '{"host":"robe","keys":["hunter2"]}', "a:plain": "data" };
  const masked = { ...clear, "a:user": "[secret]", "a:pin": "[secret]", "a:db": '{"host":"robe","keys":["[secret]"]}' };
  const entry = own("a", "mandatory", {
    path: "data.robert",
    lines: [line("problem", "data.robert is hunter2, 12 or robe.")],
  });
  expect(withoutSecrets(entry, secretsOf(clear, masked))).toMatchObject({
    path: "data.[secret]",
    lines: [{ text: "data.[secret] is [secret], 12 or robe." }],
  });
});
