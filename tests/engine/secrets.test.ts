import { folderWith, reportOf } from "../support/command";
import { secret, specProject, summarise, useSandbox } from "../support/engine";
import { container, object } from "../support/kubernetes";
import { CHECKOUT } from "../support/offline/sandbox";

const sandbox = useSandbox();
/** As when a private key is parsed as a map, and a password is given for the name of its key. */
const KEY_LINE = "hunter2+MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTU";
const PASSWORD = "hunter2";

test("a preview names a Secret's key, and a reference that matches nothing, by position", async () => {
  const env = [{ name: "PASSWORD", valueFrom: { secretKeyRef: { name: "login", key: secret(PASSWORD) } } }];
  const project = await specProject(sandbox(), {
    resources: {
      login: object("v1", "Secret", { metadata: { name: "login" }, stringData: secret({ [KEY_LINE]: "", admin: "" }) }),
      web: { ...object("v1", "Pod", { spec: { containers: [container({ env })] } }), dependsOn: ["login"] },
    },
  });
  const outcome = await project.withEvents("preview", "--policy-pack", CHECKOUT);
  expect(summarise(outcome)).toEqual([
    "advisory kubernetes-reference-missing web",
    "mandatory kubernetes-config-data-invalid login",
  ]);
  expect(outcome.stdout).toContain("stringData[sorted key 2] has a key that is not a valid config key.");
  expect(outcome.stdout).toContain('secretKeyRef.key names a key that the Secret "login" lacks.');
  const report = await reportOf(["preview"], project);
  expect(report.findings[0]?.path).toBe("stringData[sorted key 2]");
  expect(JSON.stringify([outcome, report])).not.toContain(PASSWORD);
});

test("a key that slipped under a Secret's metadata is hidden too", async () => {
  const input = `apiVersion: v1\nkind: Secret\nmetadata:\n  name: login\n  ${PASSWORD}: a\n`;
  expect((await reportOf(["check", "-"], { input })).findings).toMatchObject([{ path: "metadata[sorted key 1]" }]);
});

test("a report on a manifest hides the key, and still gives its line", async () => {
  const text = `apiVersion: v1\nkind: Secret\nmetadata: {name: login}\nstringData:\n  user: a\n  ${KEY_LINE}: b\n`;
  const report = await reportOf(["check", "login.yaml"], folderWith({ "login.yaml": text }));
  expect(report.findings).toMatchObject([{ path: "stringData[sorted key 1]", line: 6 }]);
  expect(report.stdout + report.stderr).not.toContain(PASSWORD);
});
