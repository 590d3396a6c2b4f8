import type { input } from "@pulumi/kubernetes/types";
import type { Report, Syntax } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { expectFilled, expectNotBoth, expectRange, expectWellFormed, expectWellFormedOrEmpty } from "../expect";
import { refused } from "../refusal";
import { dnsSubdomain } from "../syntax/names";
import { HIGHEST_PORT } from "./ports";

const webhookUrl: Syntax = {
  name: "a URL of the form https://host[/path]",
  rule: "an https URL with no user, query or fragment",
  accepts: (text) => /^https:\/\/[^/?#@\s]+(\/[^?#]*)?\??#?$/i.test(text),
};
const servicePath: Syntax = {
  name: "a valid webhook path",
  rule: 'a path that starts with "/", whose segments hold only lowercase letters, digits, hyphens and dots',
  accepts: (text) =>
    text === "/" || (text.startsWith("/") && text.slice(1).replace(/\/$/, "").split("/").every(dnsSubdomain.accepts)),
};

/** How the API server reaches an admission webhook or a conversion webhook. */
export function expectWebhookClient(
  client: Field<input.admissionregistration.v1.WebhookClientConfig>,
  report: Report,
): void {
  const error = "exactly one of url or service is required";
  const target = client.get("service");
  if (target.isAbsent && client.get("url").isAbsent) {
    report({
      at: client,
      problem: "has neither a service nor a url.",
      consequence: refused(error),
      fix: "set one of them.",
    });
  }
  expectNotBoth(target, client.get("url"), report, error);
  expectWellFormed(client.get("url"), report, webhookUrl);
  expectFilled(target.get("name"), report);
  expectFilled(target.get("namespace"), report);
  expectRange(target.get("port"), report, 1, HIGHEST_PORT);
  expectWellFormedOrEmpty(target.get("path"), report, servicePath);
}
