// The Kubernetes rules' own examples, put to a real API server. `RULE=regex` narrows the run.
import { groupBy } from "../../core/collections";
import type { Example, FailingExample } from "../support/examples";
import { type KubeServer, startKubeServer } from "../support/kube-server/server";
import { selectedRules } from "../support/selected-rules";
import { groupOf, isDefinition, objectsOf, obstacleTo } from "./support/example-objects";
import { type KubeObject, textAt } from "./support/objects";
import { concurrently, Oracle } from "./support/oracle";
import { MINOR } from "./support/pack";

const TIMEOUT_MS = 1_200_000;

interface Question {
  readonly title: string;
  readonly isFault: boolean;
  readonly objects: Map<string, KubeObject>;
  /** The objects that the server must refuse, or accept. */
  readonly keys: string[];
  readonly obstacle?: string;
}

function questionOf(rule: string, example: Example, blocked?: string[]): Question {
  const objects = objectsOf(example);
  const keys = [...objects.keys()].filter((key) => blocked?.includes(key) ?? true);
  return { title: `${rule}: ${example.title}`, isFault: !!blocked, objects, keys, obstacle: obstacleTo(example, keys) };
}

function blockedIn({ finds, resources }: FailingExample): string[] {
  return [finds].flat().flatMap(({ on, advisory }) => (advisory ? [] : (on ?? Object.keys(resources))));
}

const questions = selectedRules
  .filter(({ name }) => name.startsWith("kubernetes-"))
  .flatMap(({ name, rule, examples: { fails, passes } }) => [
    ...fails
      .filter((example) => rule.level === "mandatory" && blockedIn(example).length > 0)
      .map((example) => questionOf(name, example, blockedIn(example))),
    ...passes.map((example) => questionOf(name, example)),
  ]);
const asked = questions.filter(({ obstacle }) => !obstacle);

let server: KubeServer;
let oracle: Oracle;
let answers: (string | undefined)[][];

/** Many examples define one kind in different ways, so each gets an API group of its own. */
async function ask({ objects, keys }: Question, index: number): Promise<(string | undefined)[]> {
  const all = [...objects.values()];
  const groups = all.map(groupOf);
  const used = all.filter((object) => isDefinition(object) && groups.includes(textAt(object, "spec.group")));
  const regroup = (object: KubeObject): KubeObject =>
    used.some((crd) => textAt(crd, "spec.group") === groupOf(object))
      ? { ...object, apiVersion: `g${index}.${object.apiVersion}` }
      : object;
  for (const crd of used) {
    const group = `g${index}.${textAt(crd, "spec.group")}`;
    const metadata = { name: `${textAt(crd, "spec.names.plural")}.${group}` };
    await oracle.install({ ...crd, metadata, spec: { ...(crd.spec as object), group } });
  }
  return Promise.all(keys.map((key) => oracle.refusal(regroup(objects.get(key) as KubeObject))));
}

beforeAll(async () => {
  server = await startKubeServer(MINOR);
  oracle = new Oracle(server);
  answers = await concurrently(asked, ask);
  const counts = groupBy(questions, ({ obstacle, isFault }) =>
    obstacle ? `Passed over (${obstacle})` : `${isFault ? "Failing" : "Passing"} examples asked`,
  );
  process.stdout.write(
    [...counts]
      .map(([what, group]) => `${what}: ${group.length}\n`)
      .sort()
      .join(""),
  );
}, TIMEOUT_MS);
afterAll(() => server?.stop());

test("the server refuses every object that a failing example blocks", () => {
  const accepted = asked.filter(({ isFault }, index) => isFault && answers[index].includes(undefined));
  expect(accepted.map(({ title }) => title)).toEqual([]);
});

test("the server accepts every object of a passing example", () => {
  const refusals = asked.flatMap(({ title, isFault }, index) =>
    isFault ? [] : answers[index].filter(Boolean).map((reason) => `${title}: ${reason}`),
  );
  expect(refusals).toEqual([]);
});
