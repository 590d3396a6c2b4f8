import { apis } from "../../domain/kubernetes/apis/built-ins";
import { schemas } from "../../domain/kubernetes/schema/types";
import { discover } from "../support/kube-server/discovery";
import { readOpenApi } from "../support/kube-server/open-api";
import { type KubeServer, startKubeServer } from "../support/kube-server/server";

/** The first run downloads each server. */
const INSTALL_TIMEOUT_MS = 900_000;

const rows = Object.entries(apis().kinds).flatMap(([key, { namespaced, versions }]) => {
  const [group, kind] = key.split("/");
  return Object.entries(versions).map(([version, lifecycle]) => ({
    name: `${group ? `${group}/` : ""}${version} ${kind}`,
    namespaced,
    ...lifecycle,
  }));
});

// The generator starts no 1.22 or 1.29, and no server with its default settings.
describe.each([21, 22, 29, 34])("Kubernetes 1.%i", (minor) => {
  let server: KubeServer;
  beforeAll(async () => {
    server = await startKubeServer(minor);
  }, INSTALL_TIMEOUT_MS);
  afterAll(() => server?.stop());

  test("serves by default exactly what the table says, in the same scope", async () => {
    const served = (await discover(server)).map(
      ({ apiVersion, kind, namespaced }) => `${apiVersion} ${kind} ${namespaced}`,
    );
    const expected = rows
      .filter(({ since = 0, removed = Infinity, isOptIn }) => since <= minor && minor < removed && !isOptIn)
      .map(({ name, namespaced }) => `${name} ${namespaced}`);
    expect(served.sort()).toEqual(expected.sort());
  });

  test("has each dated field from its first release, and not before", async () => {
    const { definitions } = await readOpenApi(server);
    const wrong = Object.entries(schemas().types).flatMap(([name, { since = {} }]) => {
      const fields = definitions.get(name)?.fields;
      const isWrong = ([field, first]: [string, number]) => fields && field in fields !== first <= minor;
      return Object.entries(since)
        .filter(isWrong)
        .map(([field]) => `${name}.${field}`);
    });
    expect(wrong).toEqual([]);
  });
});
