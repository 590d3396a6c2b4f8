// The API server's checks of a CRD's versions, and of the conversion between them.
import type { input } from "@pulumi/kubernetes/types";
import type { Report, Syntax } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { oneOf } from "../../../core/wording";
import {
  expectAtMost,
  expectChoice,
  expectChoiceOrEmpty,
  expectFilled,
  expectSet,
  expectUnique,
  expectUnset,
  expectWellFormed,
  expectWellFormedOrEmpty,
} from "../expect";
import { refused } from "../refusal";
import { expectWebhookClient } from "../specs/webhook-client";
import { dns1035Label } from "../syntax/names";

type Version = input.apiextensions.v1.CustomResourceDefinitionVersion;
type Conversion = input.apiextensions.v1.CustomResourceConversion;

const COLUMN_TYPES = ["boolean", "date", "integer", "number", "string"];
const COLUMN_FORMATS = ["byte", "date", "date-time", "double", "float", "int32", "int64", "password"];
const REVIEW_VERSIONS = ["v1", "v1beta1"];
const MOST_SELECTABLE_FIELDS = 8;

function pathUnder(...prefixes: string[]): Syntax {
  return {
    name: "a JSON path to a field that is allowed here",
    rule: `a path that starts with ${oneOf(prefixes.map((prefix) => `"${prefix}"`))}`,
    accepts: (text) => prefixes.some((prefix) => text.startsWith(prefix)),
  };
}

export function expectVersions(spec: Field<input.apiextensions.v1.CustomResourceDefinitionSpec>, report: Report): void {
  const versions = spec.get("versions");
  expectFilled(versions, report, "add a version.");
  const all = versions.items();
  expectUnique(
    all.map((version) => version.get("name")),
    report,
    "must contain unique version names",
  );
  for (const version of all) expectVersion(version, report);

  const flags = all.map((version) => version.get("storage").or(false));
  const stored = flags.filter((flag) => flag.is(true)).length;
  if (stored > 1 || (flags.length > 0 && flags.every((flag) => flag.is(false)))) {
    report({
      at: versions,
      problem: `has ${stored > 1 ? "several storage versions" : "no storage version"}.`,
      consequence: refused("must have exactly one version marked as storage version"),
      fix: "set storage to true on exactly one version.",
    });
  }
}

function expectVersion(version: Field<Version>, report: Report): void {
  expectWellFormed(version.get("name"), report, dns1035Label);
  if (version.get("deprecated").or(false).is(false)) {
    expectUnset(
      version.get("deprecationWarning"),
      report,
      "the version is not deprecated",
      "can only be set for deprecated versions",
    );
  }
  for (const column of version.each("additionalPrinterColumns")) {
    expectFilled(column.get("name"), report);
    expectChoice(column.get("type"), report, COLUMN_TYPES);
    expectChoiceOrEmpty(column.get("format"), report, COLUMN_FORMATS);
    expectWellFormed(column.get("jsonPath"), report, pathUnder("."));
  }
  const scale = version.get("subresources", "scale");
  expectWellFormed(scale.get("specReplicasPath"), report, pathUnder(".spec."));
  expectWellFormed(scale.get("statusReplicasPath"), report, pathUnder(".status."));
  expectWellFormedOrEmpty(scale.get("labelSelectorPath"), report, pathUnder(".spec.", ".status."));
  expectAtMost(version.get("selectableFields"), report, MOST_SELECTABLE_FIELDS);
}

export function expectConversion(conversion: Field<Conversion>, report: Report): void {
  const [strategy, webhook] = [conversion.get("strategy"), conversion.get("webhook")];
  const [client, reviewVersions] = [webhook.get("clientConfig"), webhook.get("conversionReviewVersions")];
  expectChoice(strategy, report, ["None", "Webhook"]);
  if (strategy.is("None")) {
    for (const field of [client, reviewVersions]) {
      expectUnset(field, report, "the strategy is None", "should not be set when strategy is not set to Webhook");
    }
  }
  if (!strategy.is("Webhook")) return;
  if (webhook.isAbsent) return expectSet(webhook, report, "give it a clientConfig and conversionReviewVersions.");
  expectWebhookClient(client, report);
  expectUnique(reviewVersions.items(), report, "duplicate version");
  const offered = reviewVersions.or([]).list();
  if (offered?.every((version) => version.isNot(...REVIEW_VERSIONS))) {
    report({
      at: reviewVersions,
      problem: "holds no version that the API server speaks.",
      consequence: refused(offered.length > 0 ? "must include at least one of" : "Required value"),
      fix: "add v1.",
    });
  }
}
