import type { RuleExamples } from "../../support/examples";
import { container, patch, workload } from "../../support/kubernetes";
import { after, helmRelease, inNamespace, providerAt, webService, addMetadata } from "../../support/placed";
import { unknown } from "../../support/stack-spec";

const web = workload("Deployment");
const narrow = webService({ selector: { app: "web", tier: "front" } });
const apart = (resource = narrow) => addMetadata(resource, { name: "front" });
const stranger = apart(webService({ selector: { role: "front" } }));
const byName = webService({ ports: [{ port: 80, targetPort: "http" }] });
const serving = (ports: unknown) => workload("Deployment", { containers: [container({ ports })] });
const finds = (says: string, path = "spec.selector") => ({ on: "service", path, says });
const vague = workload("Deployment", {}, { template: unknown });

export default {
  fails: [
    {
      title: "a selector with one label too many",
      resources: { web, service: narrow },
      finds: finds("spec.selector.tier as a label"),
    },
    {
      title: "a provider that waits for an endpoint",
      resources: { web, service: narrow },
      providers: providerAt("4.16.0"),
      finds: finds("does not target any Pods"),
    },
    {
      title: "a workload with a part of the labels",
      resources: { web, service: apart() },
      providers: providerAt("4.17.0"),
      finds: finds("would succeed"),
    },
    {
      title: "a workload that the Service depends on",
      resources: { web, service: after("web", stranger) },
      finds: finds("spec.selector.role as a label"),
    },
    {
      title: "pods in another namespace",
      resources: { web: inNamespace("shop", web), service: webService() },
      finds: finds("another namespace"),
    },
    {
      title: "a port name that no container has",
      resources: { web: serving([{ containerPort: 80 }]), service: byName },
      finds: finds("no container", "spec.ports[0].targetPort"),
    },
  ],
  passes: [
    { title: "a selector that matches", resources: { web, service: webService() } },
    {
      title: "a port name that a container has",
      resources: { web: serving([{ containerPort: 80, name: "http" }]), service: byName },
    },
    { title: "unknown ports", resources: { web: serving(unknown), service: byName } },
    {
      title: "unknown containers",
      resources: { web: workload("Deployment", { containers: unknown }), service: byName },
    },
    { title: "a workload that has nothing to do with it", resources: { web, service: stranger } },
    { title: "a workload that another Service selects", resources: { web, main: webService(), service: apart() } },
    { title: "pods that a chart may bring", resources: { web, chart: helmRelease("redis"), service: apart() } },
    {
      title: "a label that a controller adds",
      resources: { web, service: webService({ selector: { "statefulset.kubernetes.io/pod-name": "web-0" } }) },
    },
    { title: "a workload whose labels are unknown", resources: { web, other: apart(vague), service: narrow } },
    { title: "an unknown selector", resources: { web, service: webService({ selector: { app: unknown } }) } },
    {
      title: "an ExternalName",
      resources: {
        web,
        service: webService({ type: "ExternalName", externalName: "example.com", selector: { app: "api" } }),
      },
    },
    {
      title: "a dependency in another cluster",
      resources: {
        other: { type: "pulumi:providers:kubernetes", inputs: { context: "other" } },
        web: { ...web, provider: "other" },
        service: after("web", stranger),
      },
    },
    {
      title: "a dependency in another namespace",
      resources: { web: inNamespace("shop", web), service: after("web", stranger) },
    },
    { title: "a dependency that is a Patch", resources: { web: patch(web), service: after("web", stranger) } },
  ],
} satisfies RuleExamples;
