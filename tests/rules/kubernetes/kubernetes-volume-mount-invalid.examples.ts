import type { RuleExamples } from "../../support/examples";
import { claimSpec, container, patch, pod, workload, forced } from "../../support/kubernetes";
import { inPod } from "../../support/pods";
import { unknown } from "../../support/stack-spec";
import { variations, whole } from "../../support/variations";

const volumes = [
  { name: "data", emptyDir: {} },
  { name: "disk", persistentVolumeClaim: { claimName: "disk" } },
];
const data = (fields = {}) => ({ name: "data", mountPath: "/data", ...fields });
const using = variations((fields) => pod({ volumes, containers: [container(fields)] }), "spec.containers[0]");
const mount = variations(
  (fields) => pod({ volumes, containers: [container({ volumeMounts: [data(fields)] })] }),
  "spec.containers[0].volumeMounts[0]",
);
const mounting = { containers: [container({ volumeMounts: [data()] })] };
const disk = (devicePath = "/dev/xvda") => ({ name: "disk", devicePath });
const claiming = (name) =>
  workload("StatefulSet", mounting, { volumeClaimTemplates: [{ metadata: { name }, spec: claimSpec() }] });

export default {
  fails: [
    inPod.blocks("a mount with no volume", mounting, {
      "containers[0].volumeMounts[0].name": "names no volume of the pod",
    }),
    whole.blocks("a mount that no claim template serves", claiming("storage"), {
      "spec.template.spec.containers[0].volumeMounts[0].name": "Not found",
    }),
    mount.blocks("an empty name and path", { name: "", mountPath: "" }, { name: "is empty", mountPath: "is empty" }),
    mount.blocks(
      "two malformed sub-paths",
      { subPath: "/a", subPathExpr: "a/../b" },
      { "": "exclude each other", subPath: "relative path", subPathExpr: "relative path" },
    ),
    mount.blocks(
      "unsupported modes",
      { mountPropagation: "Shared", recursiveReadOnly: "On" },
      { mountPropagation: "HostToContainer", recursiveReadOnly: "IfPossible" },
    ),
    mount.blocks(
      "Bidirectional without privilege",
      { mountPropagation: "Bidirectional" },
      { mountPropagation: "not privileged" },
    ),
    mount.blocks(
      "recursiveReadOnly on a writable mount",
      { recursiveReadOnly: "Enabled" },
      { recursiveReadOnly: "writable" },
    ),
    mount.blocks(
      "recursiveReadOnly with propagation",
      { recursiveReadOnly: "IfPossible", readOnly: true, mountPropagation: "HostToContainer" },
      { recursiveReadOnly: "propagates" },
    ),
    using.blocks(
      "two mounts at one path",
      { volumeMounts: [data(), data({ name: "disk" })] },
      { "volumeMounts[1].mountPath": "must be unique" },
    ),
    using.blocks(
      "a device at a mount's path",
      { volumeMounts: [data()], volumeDevices: [disk("/data")] },
      { "volumeDevices[0].devicePath": "must be unique" },
    ),
    using.blocks(
      "a device that is mounted too",
      { volumeMounts: [data({ name: "disk" })], volumeDevices: [disk()] },
      { "volumeDevices[0].name": "also mounts" },
    ),
    using.blocks(
      "devices that are no claim or no volume",
      {
        volumeDevices: [
          { ...disk("/dev/../a"), name: "data" },
          { ...disk(), name: "other" },
        ],
      },
      {
        "volumeDevices[0].name": "is not a claim",
        "volumeDevices[0].devicePath": "only descends",
        "volumeDevices[1].name": "Not found",
      },
    ),
    using.blocks(
      "one device twice",
      { volumeDevices: [disk(), disk("/dev/xvdb")] },
      { "volumeDevices[1].name": "duplicate" },
    ),
    whole.advises("no volume in a forced apply", forced(pod(mounting)), {
      "spec.containers[0].volumeMounts[0].name": "Not found",
    }),
  ],
  passes: [
    inPod.accepts("a mount with its volume", { ...mounting, volumes: [{ name: "data", emptyDir: {} }] }),
    whole.accepts("a mount that a claim template serves", claiming("data")),
    whole.accepts("a claim template with an unknown name", claiming(unknown)),
    whole.accepts("a Patch that leaves volumes out", patch(workload("Deployment", { ...mounting, volumes: [] }))),
    inPod.accepts("unknown volumes", { ...mounting, volumes: unknown }),
    inPod.accepts("a volume with an unknown name", { ...mounting, volumes: [{ name: unknown }] }),
    using.accepts("one volume at two paths, and a device", {
      volumeMounts: [data({ subPath: "..a" }), data({ mountPath: "/data/" })],
      volumeDevices: [disk()],
    }),
    using.accepts("Bidirectional with privilege", {
      securityContext: { privileged: true },
      volumeMounts: [data({ mountPropagation: "Bidirectional" })],
    }),
    mount.accepts("recursiveReadOnly on a read-only mount", {
      recursiveReadOnly: "Enabled",
      readOnly: true,
      mountPropagation: "None",
    }),
    inPod.accepts("a device on an ephemeral volume", {
      volumes: [{ name: "disk", ephemeral: { volumeClaimTemplate: { spec: claimSpec({ volumeMode: "Block" }) } } }],
      containers: [container({ volumeDevices: [disk()] })],
    }),
  ],
} satisfies RuleExamples;
