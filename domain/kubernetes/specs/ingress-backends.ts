// Where an Ingress sends requests, in the form of networking.k8s.io/v1.
import type { input } from "@pulumi/kubernetes/types";
import type { Report } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { expectNotBoth, expectRange, expectSet, expectWellFormed, expectWellFormedOrEmpty } from "../expect";
import { refused } from "../refusal";
import { dnsLabel, dnsSubdomain, pathSegment, portName } from "../syntax/names";
import { HIGHEST_PORT } from "./ports";

export function expectBackend(backend: Field<input.networking.v1.IngressBackend>, report: Report): void {
  if (!backend.isPresent) return;
  const service = backend.get("service");
  const resource = backend.get("resource");
  if (service.isAbsent && resource.isAbsent) {
    report({
      at: backend,
      problem: "names neither a service nor a resource.",
      consequence: refused("resource or service backend is required"),
      fix: "write it as { service: { name, port: { number } } }, which replaced serviceName and servicePort.",
    });
  }
  expectNotBoth(service, resource, report, "cannot set both resource and service backends");
  expectTypedReference(resource, report);
  for (const part of [resource.get("kind"), resource.get("name")]) {
    if (resource.isPresent && part.isAbsent)
      expectSet(part, report, "give both the kind and the name of the resource.");
  }
  // Newer releases let the name of a Service start with a digit.
  expectWellFormed(service.get("name"), report, dnsLabel);
  if (service.isPresent) expectBackendPort(service.get("port"), report);
}

export function expectTypedReference(reference: Field<input.core.v1.TypedLocalObjectReference>, report: Report): void {
  expectWellFormed(reference.get("apiGroup"), report, dnsSubdomain);
  expectWellFormed(reference.get("kind"), report, pathSegment);
  expectWellFormed(reference.get("name"), report, pathSegment);
}

function expectBackendPort(port: Field<input.networking.v1.ServiceBackendPort>, report: Report): void {
  const name = port.get("name").or("");
  const number = port.get("number").or(0);
  if (name.is("") && number.is(0)) {
    report({
      at: port,
      problem: "has neither a name nor a number.",
      consequence: refused("port name or number is required"),
      fix: "set number or name to that of a port of the Service.",
    });
  }
  if (name.isNot("") && number.isNot(0)) expectNotBoth(name, number, report, "cannot set both port name & port number");
  expectWellFormedOrEmpty(name, report, portName);
  if (number.isNot(0)) expectRange(number, report, 1, HIGHEST_PORT);
}
