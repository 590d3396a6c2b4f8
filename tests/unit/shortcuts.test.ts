// Drives the SDK's own request handlers, so that a new SDK version that breaks an assumption fails here.
import { makeAnalyzeRpcFun, makeAnalyzeStackRpcFun } from "@pulumi/policy/server";
import { deferDecoding } from "../../crossguard/decoder";
import { toPolicies } from "../../crossguard/policies";
import { rules } from "../../policies";
import { callsOf } from "../support/offline/pack-process";
import { findingsOf } from "../support/examples";
import { selectedRules } from "../support/selected-rules";

const ask = (handler, request) =>
  new Promise((resolve, reject) => handler({ request }, (error, answer) => (error ? reject(error) : resolve(answer))));

async function serve(example, isAlone: boolean, overlap: boolean) {
  const pack = ["preflight", "1.0.0", "mandatory", toPolicies({ rules, otherRules: [], isAlone })];
  const analyze = makeAnalyzeRpcFun(...pack);
  const calls = callsOf(example);
  const answers = [];
  for (const request of calls.resources) {
    answers.push(ask(analyze, request));
    if (!overlap) await new Promise(setImmediate);
  }
  await Promise.all(answers);
  answers.push(ask(makeAnalyzeStackRpcFun(...pack), calls.stack));
  const diagnostics = (await Promise.all(answers)).flatMap((answer) => answer.getDiagnosticsList());
  return diagnostics.map((one) => `${one.getPolicyname()}: ${one.getMessage()}`).sort();
}

// A sample of the rules will do. These requests carry neither stack config nor resource options.
const examples = selectedRules
  .filter(({ rule }, index) => rules.includes(rule) && index % 5 === 0)
  .map(({ examples }) => examples.fails[0])
  .filter((example) => !example.config && !JSON.stringify(example).match(/customTimeouts|ignoreChanges/));

async function expectSameFindings(isAlone: boolean, overlap: boolean) {
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) {
    const expected = findingsOf(rules, example).map(({ rule, message }) => `${rule}: ${message}`);
    expect(await serve(example, isAlone, overlap)).toEqual(expected.sort());
  }
}

test("inside another pack, on the SDK's own decoder, the policies report what the rules find", async () => {
  await expectSameFindings(false, false);
});

test.each([false, true])("the shortcuts lose no finding (requests overlap: %p)", async (overlap) => {
  deferDecoding();
  await expectSameFindings(true, overlap);
});
