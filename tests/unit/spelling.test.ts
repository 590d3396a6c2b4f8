import { explain } from "../../cli/commands/explain";
import { isWithinEdits } from "../../domain/kubernetes/syntax/spelling";

test.each(["replica", "replicass", "replikas", "repilcas"])("%s is one edit from replicas", (text) => {
  expect([0, 1].map((edits) => isWithinEdits("replicas", text, edits))).toEqual([false, true]);
});

test.each([
  ["job restart", "kubernetes-job-restart-policy-invalid"],
  ["job-restrat-policy-invalid", "kubernetes-job-restart-policy-invalid"],
  ["kuberentes-crd-invalid", "kubernetes-crd-invalid"],
  ["kubernetes-storage-class-invalid", "kubernetes-storage-class-missing"],
])("explain answers %s with %s", (typed, meant) => {
  expect(() => explain(typed)).toThrow(meant);
});

test.each(["", "--", "weather", "x".repeat(100_000)])("explain has no guess for unlike text %#", (typed) => {
  expect(() => explain(typed)).toThrow(/"\. `pulumi-preflight rules`/);
});
