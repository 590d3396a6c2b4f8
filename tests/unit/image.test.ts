import { isImageReference } from "../../domain/kubernetes/syntax/image";

const DIGEST = `sha256:${"a".repeat(64)}`;

test.each([
  "nginx",
  "my_org/a__b--c.d:V1.2-rc_1",
  "Registry.example.com:5000/team/web:1",
  "[::1]:5000/web",
  `nginx@${DIGEST}`,
  `nginx:1.27@${DIGEST}`,
])("accepts %s", (text) => {
  expect(isImageReference(text)).toBe(true);
});

test.each([
  "webApp",
  "example.com/Team/web",
  "https://example.com/web",
  "/web",
  "example.com//web",
  "web:",
  ":1",
  "web:a:b",
  "web:1.0+build",
  "web:feature/login",
  `web:${"a".repeat(129)}`,
  "web@sha256:abc",
  `web:${DIGEST}`,
  "web\n",
])("refuses %j", (text) => {
  expect(isImageReference(text)).toBe(false);
});
