import type { input } from "@pulumi/kubernetes/types";
import type { Report } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { expectChoice, expectFilled, expectSet, expectWellFormedOrEmpty } from "../expect";
import { asAdvisory, refused, REFUSED } from "../refusal";
import { dnsSubdomain } from "../syntax/names";
import { parseQuantity } from "../syntax/quantity";
import { expectLabelSelector } from "./selectors";

type ClaimSpec = input.core.v1.PersistentVolumeClaimSpec;

const SHARED_MODES = ["ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany"];

/** The server's checks of a PersistentVolumeClaim's spec, wherever it is embedded. */
export function expectClaimSpec(spec: Field<ClaimSpec>, report: Report): void {
  expectAccessModes(spec.get("accessModes"), report);
  expectStorageSize(spec.get("resources", "requests", "storage"), report);
  expectVolumeMode(spec.get("volumeMode"), report);
  expectLabelSelector(spec.get("selector"), report);
  expectWellFormedOrEmpty(spec.get("storageClassName"), report, dnsSubdomain);
  expectWellFormedOrEmpty(spec.get("volumeAttributesClassName"), report, dnsSubdomain);

  const reference = spec.get("dataSourceRef");
  // A reference to another namespace is gated, and dropped where the gate is off.
  if (reference.get("namespace").isEmpty) expectDataSource(reference, report);
  const source = spec.get("dataSource");
  const advise = asAdvisory(report, REFUSED, "the server may drop the source instead, and leave the volume empty.");
  expectDataSource(source, advise);
  for (const field of [source.get("kind"), source.get("name")]) {
    if (source.isPresent && field.isAbsent) expectSet(field, advise, "give both the kind and the name of the source.");
  }
}

/** Of a claim or a PersistentVolume. So for the next two. */
export function expectAccessModes(modes: Field, report: Report): void {
  expectSet(modes, report, "list at least 1 access mode, such as ReadWriteOnce.");
  const items = modes.items();
  for (const mode of items) expectChoice(mode, report, [...SHARED_MODES, "ReadWriteOncePod"]);
  if (items.some((mode) => mode.is("ReadWriteOncePod")) && items.some((mode) => mode.is(...SHARED_MODES))) {
    report({
      at: modes,
      problem: "lists ReadWriteOncePod beside another mode.",
      consequence: refused("may not use ReadWriteOncePod with other access modes"),
      fix: "keep either ReadWriteOncePod or the other modes.",
    });
  }
}

export function expectStorageSize(size: Field, report: Report): void {
  if (size.isAbsent) expectSet(size, report, "give the volume's size, such as 10Gi.");
  const quantity = parseQuantity(size.raw);
  if (!quantity || quantity.digits > 0n) return;
  report({
    at: size,
    problem: "is not above zero.",
    consequence: refused("must be greater than zero"),
    fix: "give the volume's size, such as 10Gi.",
  });
}

export function expectVolumeMode(mode: Field, report: Report): void {
  expectChoice(mode, report, ["Filesystem", "Block"]);
}

function expectDataSource(source: Field<input.core.v1.TypedLocalObjectReference>, report: Report): void {
  expectFilled(source.get("name"), report);
  expectWellFormedOrEmpty(source.get("apiGroup"), report, dnsSubdomain);
  if (source.get("apiGroup").isEmpty && source.get("kind").isNot("PersistentVolumeClaim")) {
    report({
      at: source.get("apiGroup"),
      problem: "is not set, and the kind is not PersistentVolumeClaim.",
      consequence: refused("must be 'PersistentVolumeClaim' when referencing the default apiGroup"),
      fix: "name the kind's group, which is snapshot.storage.k8s.io for a VolumeSnapshot.",
    });
  }
}
