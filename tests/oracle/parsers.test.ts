// The parsers that stand in for Go's, against the real thing.
import { spawnSync } from "node:child_process";
import { devNull } from "node:os";
import { Readable } from "node:stream";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { parseDocuments } from "../../cli/readers/documents";
import { ListFlattener } from "../../cli/readers/lists";
import { readStream } from "../../cli/readers/text";
import { isGoDuration } from "../../core/values/go-duration";
import { compareQuantities, parseQuantity } from "../../domain/kubernetes/syntax/quantity";
import { condaProgram } from "../support/conda";
import { ETCD, type KubeServer, startKubeServer } from "../support/kube-server/server";
import { ACCEPTED_FILES, ACCEPTED_VALUES, HEAD, REFUSED_VALUES } from "../support/kubectl-files";
import { concurrently } from "./support/oracle";
import { MINOR } from "./support/pack";

/** Distinct texts, each made of one choice from every list. */
function texts(count: number, ...parts: string[][]): string[] {
  const text = fc.tuple(...parts.map((choices) => fc.constantFrom(...choices))).map((chosen) => chosen.join(""));
  return [...new Set(fc.sample(text, { numRuns: count, seed: 1, unbiased: true }))];
}

const SIGNS = ["", "", "", "", "+", "-", " "];
const NUMBERS = ["", "0", "1", "007", "250", "1.5", ".5", "5.", ".", "0.0001", "1,5", "1.2.3", "1_000"];

describe("quantities", () => {
  const suffixes = "n u m k K M G T P E Ki ki Mi mi Gi Ti Pi Ei MB GiB e3 E3 e-3 e+2 e e1.5 % i".split(" ");
  const samples = texts(1500, SIGNS, NUMBERS, ["", "", " Gi", ...suffixes], ["", "", "", "", " ", "\n"]);
  let server: KubeServer;
  beforeAll(async () => {
    server = await startKubeServer(MINOR);
  });
  afterAll(() => server?.stop());

  /** A volume's size limit comes back in canonical form, unrounded. Status 400 means that it did not parse. */
  async function disagreement(sizeLimit: string): Promise<string | undefined> {
    const spec = { containers: [{ name: "a", image: "a" }], volumes: [{ name: "a", emptyDir: { sizeLimit } }] };
    const path = "/api/v1/namespaces/default/pods?dryRun=All";
    const { status, body } = await server.call<{ spec: typeof spec }>("POST", path, { metadata: { name: "a" }, spec });
    const ours = parseQuantity(sizeLimit);
    const expected = !ours ? 400 : ours.digits < 0n ? 422 : 201;
    if (status !== expected) return `${JSON.stringify(sizeLimit)} gets status ${status}, not ${expected}`;
    if (status !== 201) return undefined;
    const canonical = body.spec.volumes[0].emptyDir.sizeLimit;
    const isSame = compareQuantities(ours, parseQuantity(canonical)) === 0;
    return isSame ? undefined : `${JSON.stringify(sizeLimit)} is ${canonical}`;
  }

  test("are read as the API server reads them", async () => {
    expect((await concurrently(samples, disagreement)).filter(Boolean)).toEqual([]);
  });
});

test("durations are read as a Go program's flag reads them", () => {
  const units = ["", "ns", "us", "µs", "μs", "ms", "s", "m", "h", "d", "H", "min", " m"];
  const samples = texts(200, SIGNS, NUMBERS, units, ["", "", "", "30s", ".5m", "5", "-1s", " "]);
  const etcd = condaProgram("etcd", ETCD);
  const isAccepted = (text: string) => spawnSync(etcd, [`--grpc-keepalive-timeout=${text}`, "--version"]).status === 0;
  expect(["", "0", "-0", "1h30m", ...samples].filter((text) => isGoDuration(text) !== isAccepted(text))).toEqual([]);
});

describe("files", () => {
  let kubectl: string;
  beforeAll(() => {
    kubectl = condaProgram("kubectl", "kubernetes-client=1.34");
  });

  /** The objects as JSON, or undefined for a refusal. Removing a label that is not there needs no cluster. */
  function readByKubectl(input: string | Buffer): unknown[] | undefined {
    const args = ["--kubeconfig", devNull, "label", "--local", "--filename=-", "absent-", "--output=json"];
    const { status, stdout } = spawnSync(kubectl, args, { input, encoding: "utf8" });
    if (status !== 0) return undefined;
    return (stdout.match(/^\{$[^]*?^\}$/gm) ?? []).map((printed) => {
      const object = JSON.parse(printed);
      delete object.metadata?.labels;
      return object;
    });
  }

  async function readByCommand(input: string | Buffer): Promise<unknown[] | undefined> {
    try {
      const documents = parseDocuments(await readStream(Readable.from([Buffer.from(input)])));
      return documents.flatMap((document) => [...new ListFlattener().in(document)].map(({ object }) => object));
    } catch {
      return undefined;
    }
  }

  test.each([...ACCEPTED_FILES, ...ACCEPTED_VALUES.map(([name, text]) => [name, HEAD + text] as const)])(
    "%s is read as kubectl reads it",
    async (...[, input]) => {
      const expected = readByKubectl(input);
      expect(expected?.length).toBeGreaterThan(0);
      expect(await readByCommand(input)).toEqual(expected);
    },
  );

  test.each(REFUSED_VALUES)("%s is refused by both", async (...[, text]) => {
    expect([readByKubectl(HEAD + text), await readByCommand(HEAD + text)]).toEqual([undefined, undefined]);
  });

  test("whatever kubectl accepts of random YAML has the same value", async () => {
    const openings = ["s: ", "s:\n  ", "s:\n- ", "s:\n  - k: ", "s: &x {p: 1}\nt:\n  p: 2\n  "];
    const words = ["a", "b c", "1_0", "0x1", "no", "~", "k: ", "k:", "- ", "? ", ": ", "<<: ", "&y ", "*x", "!t ", "#"];
    const groups = ["[a,\nb]", "{a: ,\n? b}", '"a\n\nb"', "'a''\n b'", '"\\\n a"', "|\n   a", ">-\n   a\n   b", "|+\n"];
    const piece = [...words, ...groups, "", " ", "\t", "\n", "\n", "\n  ", "\n    ", "\r\n  "];
    const differing = [];
    let accepted = 0;
    for (const text of texts(600, [HEAD], openings, piece, piece, piece, piece)) {
      const expected = readByKubectl(text);
      if (!expected) continue;
      accepted++;
      if (!isDeepStrictEqual(structuredClone(await readByCommand(text)), structuredClone(expected)))
        differing.push(text);
    }
    expect(differing).toEqual([]);
    expect(accepted).toBeGreaterThan(100);
  });
});
