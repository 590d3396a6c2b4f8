import type { RuleExamples } from "../../support/examples";
import { object, patch } from "../../support/kubernetes";
import { unknown } from "../../support/stack-spec";
import { whole } from "../../support/variations";

const { accepts, advises, blocks } = whole;
const csi = { driver: "efs.csi.aws.com", volumeHandle: "fs-0a1b2c3d" };
const volume = (spec: object, source: object = { csi }) =>
  object("v1", "PersistentVolume", {
    spec: { capacity: { storage: "5Gi" }, accessModes: ["ReadWriteMany"], ...source, ...spec },
  });
const local = { path: "/mnt/disk" };
const nodeAffinity = { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: "disk", operator: "Exists" }] }] } };

export default {
  fails: [
    blocks("a file system with no capacity", volume({ capacity: undefined }), {
      "spec.capacity.storage": "is not set",
    }),
    blocks("a malformed capacity", volume({ capacity: { storage: "0", size: "5Gi" } }), {
      "spec.capacity.storage": "not above zero",
      "spec.capacity[sorted key 1]": "only key",
    }),
    blocks("no access mode", volume({ accessModes: [] }), { "spec.accessModes": "is not set" }),
    blocks("ReadWriteOncePod beside another mode", volume({ accessModes: ["ReadWriteOncePod", "ReadWriteOnce"] }), {
      "spec.accessModes": "beside another mode",
    }),
    blocks(
      "misspelt values",
      volume({
        accessModes: ["readWriteOnce"],
        persistentVolumeReclaimPolicy: "Keep",
        volumeMode: "FileSystem",
        storageClassName: "EFS",
      }),
      {
        "spec.accessModes[0]": "write it as ReadWriteOnce",
        "spec.persistentVolumeReclaimPolicy": "Retain",
        "spec.volumeMode": "write it as Filesystem",
        "spec.storageClassName": "RFC 1123",
      },
    ),
    blocks("no source", volume({}, {}), { spec: "must specify a volume type" }),
    advises(
      "a part of a volume that is forced over an existing one",
      object("v1", "PersistentVolume", { metadata: { name: "web", annotations: { "pulumi.com/patchForce": "true" } } }),
      { spec: "no source", "spec.capacity.storage": "is not set", "spec.accessModes": "is not set" },
    ),
    blocks("two sources", volume({ hostPath: local }), { "spec.hostPath": "so is spec.csi" }),
    blocks("a local volume on no node", volume({}, { local }), { "spec.nodeAffinity.required": "is not set" }),
    blocks("an affinity with no terms", volume({ nodeAffinity: { required: { nodeSelectorTerms: [] } } }), {
      "spec.nodeAffinity.required.nodeSelectorTerms": "is empty",
    }),
    blocks(
      "a malformed CSI source",
      volume({ csi: { driver: "kubernetes.io/aws-ebs", volumeHandle: "", nodePublishSecretRef: {} } }),
      {
        "spec.csi.driver": "driver name",
        "spec.csi.volumeHandle": "is empty",
        "spec.csi.nodePublishSecretRef.name": "is not set",
        "spec.csi.nodePublishSecretRef.namespace": "no namespace of its own",
      },
    ),
    blocks("a malformed NFS source", volume({}, { nfs: { server: "", path: "exports" } }), {
      "spec.nfs.server": "is empty",
      "spec.nfs.path": "absolute path",
    }),
    blocks("a malformed host path", volume({}, { hostPath: { path: "../data", type: "Dir" } }), {
      "spec.hostPath.path": '".."',
      "spec.hostPath.type": "DirectoryOrCreate",
    }),
    blocks("a local volume with no path", volume({ nodeAffinity }, { local: { path: "" } }), {
      "spec.local.path": "is empty",
    }),
    blocks("an EBS volume with no id", volume({}, { awsElasticBlockStore: { volumeID: "" } }), {
      "spec.awsElasticBlockStore.volumeID": "is empty",
    }),
    advises(
      "a node named by no valid label value",
      volume({
        nodeAffinity: {
          required: { nodeSelectorTerms: [{ matchExpressions: [{ key: "disk", operator: "In", values: ["a/b"] }] }] },
        },
      }),
      { "spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].values[0]": "label value" },
    ),
  ],
  passes: [
    accepts("a file system with a nominal capacity", volume({})),
    accepts(
      "no class, and ReadWriteOncePod alone",
      volume({ storageClassName: "", accessModes: ["ReadWriteOncePod"] }),
    ),
    accepts("a local volume on chosen nodes", volume({ nodeAffinity }, { local })),
    accepts("an unknown handle", volume({ csi: { ...csi, volumeHandle: unknown } })),
    accepts(
      "a Patch of the reclaim policy",
      patch(object("v1", "PersistentVolume", { spec: { persistentVolumeReclaimPolicy: "Retain" } })),
    ),
  ],
} satisfies RuleExamples;
