import type { kms } from "@pulumi/aws";
import { resourceType } from "../../core/graph/resource-type";
import { stackRule } from "../../core/rules";
import { quote } from "../../core/values/path";
import { parseArn } from "../../domain/aws/arn";
import { written } from "../../domain/aws/component-argument";
import { referent } from "../../domain/aws/references";
import { regionOf } from "../../domain/aws/scope";
import { eksRefuses } from "../../domain/eks/refusal";
import { cluster } from "../../domain/eks/types";

const kmsKey = resourceType<kms.KeyArgs>("aws:kms/key:Key");

export const eksEncryptionKeyMismatch = stackRule({
  name: "eks-encryption-key-mismatch",
  summary: "The KMS key that encrypts a cluster's data must be a symmetric encryption key in the cluster's region.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/APIReference/API_Provider.html",
  fix: "Use a symmetric key of the cluster's region, or the replica there of a multi-region key.",
  reads: cluster,
  check(owner, report, stack) {
    const key = owner.inputs.get("encryptionConfig", "provider", "keyArn");
    const argument = written(key, { "eks.Cluster": "encryptionConfigKeyArn" });
    const declared = referent(stack, key, kmsKey);
    if (declared && /^(RSA|ECC|HMAC)_/.test(declared.inputs.get("customerMasterKeySpec").string() ?? "")) {
      report({
        at: key,
        problem: `names the KMS key ${quote(declared.name)}, which is not a symmetric encryption key.`,
        consequence: "EKS could not encrypt the cluster's data with it, and would refuse the cluster.",
        fix: `set ${argument} to a key whose customerMasterKeySpec is "SYMMETRIC_DEFAULT".`,
      });
    }
    const keyRegion = parseArn(key.string())?.region;
    if (!keyRegion || !regionOf(owner).isNot(keyRegion, "")) return;
    report({
      at: key,
      problem: "names a KMS key in another region than the cluster's.",
      consequence: eksRefuses("The keyArn for encryptionConfig is scoped to invalid aws region"),
      fix: `set ${argument} to a key in the cluster's region.`,
    });
  },
});
