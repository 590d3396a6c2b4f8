import { repeats } from "../../../core/collections";
import type { Resource } from "../../../core/graph/resource";
import { anyOf, resourceType, typesWhere } from "../../../core/graph/resource-type";
import { type Fault, resourceRule } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { loadBalancer, targetGroup } from "../../../domain/aws/elb/load-balancers";
import { managedPolicy, role, user } from "../../../domain/aws/types";

const LIMITS = { count: 50, key: 128, value: 256 };
const ALLOWED_TEXT = /^[\p{L}\p{Z}\p{N}_.:/=+@-]*$/u;

const ignoresCase = anyOf(role, user);
/** EC2 and EKS take any character. These do not, and they all take the provider's default tags. */
const limitsCharacters = anyOf(
  ignoresCase,
  managedPolicy,
  loadBalancer,
  targetGroup,
  resourceType(
    "aws:iam/instanceProfile:InstanceProfile",
    "aws:iam/openIdConnectProvider:OpenIdConnectProvider",
    "aws:ecs/cluster:Cluster",
    "aws:ecs/service:Service",
    "aws:ecs/taskDefinition:TaskDefinition",
  ),
);
const limitsSize = typesWhere("aws:ec2/*, aws:eks/*", (token) => /^aws:(ec2|eks)\//.test(token));

interface Tag {
  readonly key: string;
  readonly value: string;
  /** In the resource's `tags`, or in its provider's `defaultTags`. */
  readonly field: Field;
}

/** The known tags that the provider sends. It drops keys that start with `aws:`. */
function tagsOf(resource: Resource): Tag[] {
  const own = resource.inputs.get("tags");
  const takesDefaults = own.isPresent || (own.isAbsent && resource.is(limitsCharacters));
  const defaults = takesDefaults ? resource.provider?.inputs.get("defaultTags").json().get("tags").entries() : [];
  return [...new Map([...(defaults ?? []), ...own.entries()])].flatMap(([key, field]) => {
    const value = field.string();
    return value === undefined || key.startsWith("aws:") ? [] : [{ key, value, field }];
  });
}

function flawOf({ key, value, field }: Tag, resource: Resource): { at: Field; flaw: string; fix: string } | undefined {
  if (key === "") return { at: field, flaw: "with an empty key", fix: "give it a key." };
  for (const [part, text, at] of [
    ["key", key, field.withKeyHidden()],
    ["value", value, field],
  ] as const) {
    if (Array.from(text).length > LIMITS[part]) {
      return { at, flaw: `whose ${part} is too long`, fix: `shorten the ${part} to ${LIMITS[part]} characters.` };
    }
    if (resource.is(limitsCharacters) && !ALLOWED_TEXT.test(text)) {
      const fix = `use only letters, digits, spaces and _.:/=+-@ in the ${part}.`;
      return { at, flaw: `whose ${part} has a character that this service does not allow`, fix };
    }
  }
  return undefined;
}

export const awsTagsInvalid = resourceRule<unknown>({
  name: "aws-tags-invalid",
  summary:
    "Tags, with the provider's default tags, must keep to the service's limits on number, length and characters.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/IAM/latest/UserGuide/id_tags.html",
  fix: "Remove or rewrite the tag, on the resource or in the provider's `defaultTags`.",
  notes:
    "Characters are checked for IAM, load balancers and ECS only, and the case of keys for IAM roles and users only. " +
    "A key that starts with `aws:` is left alone, because the provider does not send it.",
  reads: anyOf(limitsCharacters, limitsSize),
  check(resource, report) {
    const tags = tagsOf(resource);
    const consequence = "AWS would refuse the resource's tags, and the deploy would stop.";
    if (tags.length > LIMITS.count) {
      const problem = `has ${tags.length} tags, counting the provider's defaultTags.`;
      report({ at: resource.inputs.get("tags"), problem, consequence, fix: `keep at most ${LIMITS.count}.` });
    }
    const reportTag = (at: Field, fault: Fault): void => {
      const isOwn = at.resource === resource;
      const subject = isOwn ? "is a tag" : `gets the provider's ${at.path}, a tag`;
      report({ at: isOwn ? at : resource.inputs.get("tags"), ...fault, problem: `${subject} ${fault.problem}` });
    };
    for (const tag of tags) {
      const found = flawOf(tag, resource);
      if (found) reportTag(found.at, { problem: `${found.flaw}.`, consequence, fix: found.fix });
    }
    if (!resource.is(ignoresCase)) return;
    for (const { first, repeat } of repeats(tags, ({ key }) => key.toLowerCase())) {
      reportTag(repeat.field, {
        problem: `whose key differs from that of ${first.field.path} only by case.`,
        consequence:
          'IAM would refuse it ("Duplicate tag keys found. Please note that Tag keys are case insensitive").',
        fix: "use one spelling of the key, here and in the provider's defaultTags.",
      });
    }
  },
});
