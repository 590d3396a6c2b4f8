// The volume sources that turn API objects into files.
import type { input } from "@pulumi/kubernetes/types";
import type { Report } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import {
  expectAtLeastOne,
  expectAtMostOne,
  expectFilled,
  expectRange,
  expectSet,
  expectUnique,
  expectWellFormed,
} from "../expect";
import { refused, withError } from "../refusal";
import { projectedPath } from "../syntax/paths";
import { expectFieldRef, expectResourceFieldRef } from "./downward-api";

const PROJECTIONS = ["secret", "configMap", "downwardAPI", "serviceAccountToken"];
const REFERENCES = ["fieldRef", "resourceFieldRef"];
export const SHORTEST_TOKEN_SECONDS = 600;

export function expectFileMode(mode: Field, report: Report): void {
  const bits = mode.number();
  if (bits === undefined || (bits >= 0 && bits <= 0o777)) return;
  report({
    at: mode,
    problem: "is not a file mode from 0 to 511, which is 0777 in octal.",
    consequence: refused("must be a number between 0 and 0777 (octal), both inclusive"),
    fix: "write the mode as an octal literal (0o644) or as its decimal value (420).",
  });
}

/** The chosen keys of a Secret or ConfigMap. */
export function expectKeyFiles(items: Field<input.core.v1.KeyToPath>[], report: Report): void {
  for (const item of items) {
    expectFilled(item.get("key"), report);
    expectWellFormed(item.get("path"), report, projectedPath);
    expectFileMode(item.get("mode"), report);
  }
}

export function expectDownwardFiles(items: Field<input.core.v1.DownwardAPIVolumeFile>[], report: Report): void {
  for (const item of items) {
    const resource = item.get("resourceFieldRef");
    expectWellFormed(item.get("path"), report, projectedPath);
    expectFileMode(item.get("mode"), report);
    expectAtLeastOne(item, report, REFERENCES, "one of fieldRef and resourceFieldRef is required");
    expectAtMostOne(item, report, REFERENCES, "fieldRef and resourceFieldRef can not be specified simultaneously");
    expectFieldRef(item.get("fieldRef"), report, "volume");
    expectResourceFieldRef(resource, report);
    if (resource.isPresent) expectSet(resource.get("containerName"), report, "name the container.");
  }
}

export function expectProjections(sources: Field<input.core.v1.VolumeProjection>[], report: Report): void {
  const paths: Field[] = [];
  for (const source of sources) {
    expectAtMostOne(source, report, PROJECTIONS, "may not specify more than 1 volume type per source");
    for (const object of [source.get("secret"), source.get("configMap")]) {
      if (object.isPresent) expectSet(object.get("name"), report, "name the Secret or ConfigMap to project.");
      expectKeyFiles(object.each("items"), report);
    }
    expectDownwardFiles(source.get("downwardAPI", "items").items(), report);
    expectWellFormed(source.get("serviceAccountToken", "path"), report, projectedPath);
    expectRange(
      source.get("serviceAccountToken", "expirationSeconds"),
      withError("may not specify a duration", report),
      SHORTEST_TOKEN_SECONDS,
      2 ** 32,
    );
    for (const kind of ["secret", "configMap", "downwardAPI"]) {
      for (const item of source.as().get(kind, "items").items()) paths.push(item.get("path"));
    }
  }
  expectUnique(paths, report, "conflicting duplicate paths");
}
