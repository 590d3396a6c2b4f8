import { only } from "../../../core/collections";
import type { Stack } from "../../../core/graph/stack";
import { checksOnJoins, excluded, type Faults, namesIn, namesOneOf, required } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { quote } from "../../../core/values/path";
import { ecsApi } from "../../../domain/aws/api-reference";
import { type Deployment, deploymentOf, service } from "../../../domain/aws/ecs/service";
import { containerListOf, containersOf, type Task } from "../../../domain/aws/ecs/task";
import { targetGroup } from "../../../domain/aws/elb/load-balancers";
import { referentsAmong } from "../../../domain/aws/references";
import { serviceRule } from "../../../domain/aws/service-rule";

const OTHER_MODES = ["bridge", "host", "none"];

const ifRunning = ({ isRunning }: Deployment): string | false =>
  isRunning && "the service exists, and may run a revision that was deployed outside the program.";

function unmappedPort(target: Field, task: Task): Faults {
  const port = target.get("containerPort").number();
  const container = only(
    containersOf(task.resource).filter((one) => one.get("name").is(target.get("containerName").string() ?? "")),
  );
  const mappings = container?.get("portMappings").or([]).list();
  if (port === undefined || !mappings?.every((mapping) => mapping.get("containerPort").isNot(port))) return false;
  return {
    at: target.get("containerPort"),
    problem: `is no containerPort in the portMappings of its container in ${quote(task.resource.name)}.`,
    fix: "use the port that the container listens on, and list it in the container's portMappings.",
  };
}

function wrongTargetType({ service, task }: Deployment, stack: Stack): Faults {
  const arns = service.each("loadBalancers", "targetGroupArn");
  const mode = task.get("networkMode");
  const [wrong, right] = mode.is("awsvpc") ? ["instance", "ip"] : ["ip", "instance"];
  return (mode.is("awsvpc", "bridge") ? referentsAmong(stack, arns, targetGroup) : [])
    .filter((group) => group.inputs.get("targetType").or("instance").is(wrong))
    .map(({ name }) => ({
      at: service.get("loadBalancers"),
      problem: `has the target group ${quote(name)} of targetType ${wrong}, and the task's networkMode is ${mode.string()}.`,
      fix: `set the group's targetType to "${right}". That replaces a group that exists.`,
    }));
}

const deploymentChecks = checksOnJoins(service, deploymentOf, [
  {
    id: "service-container-missing",
    source: ecsApi("LoadBalancer"),
    error: "The container … does not exist in the task definition",
    doubt: ifRunning,
    find: ({ service, task }) =>
      service
        .each("loadBalancers")
        .map((target) =>
          namesOneOf(
            target.get("containerName"),
            namesIn(containerListOf(task)),
            `container of ${quote(task.resource.name)}`,
          ),
        ),
  },
  {
    id: "service-container-port-missing",
    source: ecsApi("LoadBalancer"),
    error: "The container … did not have a container port … defined",
    doubt: ifRunning,
    find: ({ service, task }) => service.each("loadBalancers").map((target) => unmappedPort(target, task)),
  },
  {
    id: "service-needs-network-configuration",
    source: ecsApi("CreateService"),
    error: "Network Configuration must be provided when networkMode 'awsvpc' is specified",
    fix: "set it, with the subnets for the service's tasks.",
    doubt: ifRunning,
    when: ({ task }) => task.get("networkMode").is("awsvpc"),
    find: ({ service }) => required("for a task whose networkMode is awsvpc", service.get("networkConfiguration")),
  },
  {
    id: "service-network-configuration-needs-awsvpc",
    source: ecsApi("CreateService"),
    error: "Network Configuration is not valid for the given networkMode of this task definition",
    fix: 'remove it, or set the task\'s networkMode to "awsvpc".',
    doubt: ifRunning,
    when: ({ task }) => task.get("networkMode").is(...OTHER_MODES),
    find: ({ service }) => excluded("the task's networkMode is not awsvpc", service.get("networkConfiguration")),
  },
  {
    id: "service-target-type-mismatch",
    source: ecsApi("LoadBalancer"),
    error: "has target type …, which is incompatible with the … network mode specified in the task definition",
    doubt: ifRunning,
    find: wrongTargetType,
  },
]);

export const awsEcsReferenceMismatch = serviceRule({
  name: "aws-ecs-reference-mismatch",
  summary: "A service's load balancers and network must suit the task definition that it runs.",
  level: "mandatory",
  stage: "deploy",
  consequence: "ECS would refuse the service at deploy.",
  fix: "Name a container and a port of the task, and give an awsvpc task subnets and a target group of the type `ip`.",
  notes: "The service must take the task definition's `arn`. A family's name may stand for a revision from elsewhere.",
  checks: deploymentChecks,
});
