import { type Report, resourceRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import { isList, isMap } from "../../core/values/value";
import { type ConfigMap, isAwsAuth, type MappingList, mappingLists, settingOf } from "../../domain/eks/aws-auth";
import { configMap } from "../../domain/kubernetes/objects/common-kinds";
import { nameOf, namespaceOf } from "../../domain/kubernetes/objects/naming";

const KEYS = ["mapRoles", "mapUsers", "mapAccounts"];
const LOCKED_OUT = 'would not be mapped, so nodes could not join and users would get "Unauthorized".';

export const eksAwsAuthDocumentInvalid = resourceRule({
  name: "eks-aws-auth-document-invalid",
  summary: "The aws-auth ConfigMap must be in kube-system, and hold YAML lists of mappings.",
  level: "advisory",
  whyAdvisory: "the failure is not certain.",
  stage: "runtime",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/auth-configmap.html",
  fix: "Write mapRoles and mapUsers as YAML lists whose items have an ARN, a username and a list of groups.",
  notes: "Clusters that have EKS's validating webhook for aws-auth may refuse the write instead, at deploy.",
  reads: configMap,
  check(object, report) {
    if (isAwsAuth(object)) checkKeys(object, report);
    else checkPlace(object, report);
    for (const list of mappingLists(object)) checkList(list, report);
  },
});

function checkPlace(object: ConfigMap, report: Report): void {
  const name = nameOf(object);
  const namespace = namespaceOf(object);
  if (!object.provider || !KEYS.some((key) => object.inputs.get("data").get(key).isPresent)) return;
  const fault = { consequence: `EKS reads only kube-system/aws-auth: these principals ${LOCKED_OUT}` };
  if (name?.isAutoNamed && object.name === "aws-auth") {
    report({
      at: name.field,
      ...fault,
      problem: "is left to Pulumi, which adds a random suffix.",
      fix: "set it to aws-auth.",
    });
  } else if (name?.text === "aws-auth" && namespace !== undefined) {
    report({
      at: object.inputs.get("metadata", "namespace"),
      ...fault,
      problem: "is not kube-system.",
      fix: "set it to kube-system.",
    });
  }
}

function checkKeys(object: ConfigMap, report: Report): void {
  for (const [key, value] of object.inputs.get("data").entries()) {
    const letters = key.toLowerCase().replace(/[-_]/g, "");
    const meant = KEYS.find((known) => [letters, `${letters}s`].includes(known.toLowerCase()));
    if (!meant || meant === key) continue;
    report({
      at: value,
      problem: "is not a key that EKS reads.",
      consequence: `Its principals ${LOCKED_OUT}`,
      fix: `call it ${meant}.`,
    });
  }
}

function checkList({ field, parsed, mappings, arnKey }: MappingList, report: Report): void {
  const broken = (at: Field, problem: string, fix: string): void => {
    report({ at, problem, consequence: `${at === field ? "Its principals" : "This principal"} ${LOCKED_OUT}`, fix });
  };
  const shape = `start each mapping with "- ${arnKey}:", and align username and groups with ${arnKey}.`;
  if ("errorLine" in parsed) broken(field, `is not valid YAML (line ${parsed.errorLine}).`, shape);
  else if (!mappings) broken(field, "is not a YAML list.", shape);

  for (const mapping of mappings ?? []) {
    const username = settingOf(mapping, "username");
    const groups = settingOf(mapping, "groups");
    if (!isMap(mapping.raw)) broken(mapping, "is not a mapping.", shape);
    else if (!settingOf(mapping, arnKey).string() && settingOf(mapping, "sso").isAbsent) {
      broken(mapping, `has no ${arnKey}.`, shape);
    } else if (!username.isAbsent && username.string() === undefined) {
      broken(username, "is not a string.", "put it in quotes, above all if it starts with {{.");
    } else if (!groups.isAbsent && !(isList(groups.raw) && groups.raw.every((group) => typeof group === "string"))) {
      broken(groups, "is not a list of strings.", "write it as a list, such as [system:masters].");
    }
  }
}
