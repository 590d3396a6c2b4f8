// What each container must keep to, by itself and within its task.
import {
  amended,
  atLeastOne,
  checksOnParts,
  excluded,
  type Faults,
  hasValue,
  namesIn,
  namesOneOf,
  ordered,
  required,
  type Syntax,
  unique,
  wellFormed,
} from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { ecsApi } from "../../../domain/aws/api-reference";
import {
  containersOf,
  hasBindingSize,
  isFargate,
  taskDefinition,
  taskOf,
  taskSize,
} from "../../../domain/aws/ecs/task";
import { executionRole, TASK_PARAMETERS } from "./common";

const containerName: Syntax = {
  name: "a valid container name",
  rule: "at most 255 letters, digits, hyphens and underscores",
  accepts: (text) => /^[\w-]{1,255}$/.test(text),
};
const imageName: Syntax = {
  name: "the name of an image",
  rule: "a name such as nginx:1.27, with no white space and no placeholder left in it",
  accepts: (text) => !/[\s$<>]/.test(text),
};

function requiredText(field: Field, syntax: Syntax, subject: string): Faults {
  return [
    amended(required("", field), { error: `${subject} should not be null or empty` }),
    amended(wellFormed(field, syntax), { error: `${subject} contains invalid characters` }),
  ];
}

export const containerChecks = checksOnParts(taskDefinition, containersOf, [
  {
    id: "container-name-form",
    source: ecsApi("ContainerDefinition"),
    find: (container) => requiredText(container.get("name"), containerName, "Container.name"),
  },
  {
    id: "container-image-form",
    source: ecsApi("ContainerDefinition"),
    find: (container) => requiredText(container.get("image"), imageName, "Container.image"),
  },
  {
    id: "container-needs-memory",
    source: ecsApi("ContainerDefinition"),
    error: "At least one of 'memory' or 'memoryReservation' must be specified",
    fix: "set one of them, or set memory on the task.",
    when: (container) => !isFargate(container) && taskOf(container).get("memory").isEmpty,
    find: (container) => atLeastOne(container, ["memory", "memoryReservation"]),
  },
  {
    id: "container-reserves-above-limit",
    source: ecsApi("ContainerDefinition"),
    error: "'memory' must be greater than or equal to 'memoryReservation'",
    when: (container) => container.get("memory").isNot(0),
    find: (container) => ordered(container.get("memoryReservation"), container.get("memory")),
  },
  {
    id: "container-memory-above-task",
    source: TASK_PARAMETERS,
    error: "The 'memory' setting for container … is greater than for the task",
    when: hasBindingSize,
    find: (container) => ordered(container.get("memory"), taskSize(container, "memory")),
  },
  {
    id: "container-host-port-differs",
    source: ecsApi("PortMapping"),
    error: "the host ports and container ports in port mappings must match",
    fix: "remove hostPort. A load balancer reaches the container on its containerPort.",
    when: (container) => taskOf(container).get("networkMode").is("awsvpc", "host"),
    find: (container) =>
      container.each("portMappings").map((mapping) => {
        const [host, port] = [mapping.get("hostPort"), mapping.get("containerPort").number()];
        return port !== undefined && host.isNot(0, port) && excluded("this network mode maps no port to another", host);
      }),
  },
  {
    id: "container-awslogs-needs-options",
    source: ecsApi("LogConfiguration"),
    error: "Log driver awslogs requires options",
    when: (container) => container.get("logConfiguration", "logDriver").is("awslogs"),
    find: (container) => {
      const keys = ["awslogs-group", "awslogs-region", ...(isFargate(container) ? ["awslogs-stream-prefix"] : [])];
      const options = keys.map((key) => container.get("logConfiguration", "options").as().get(key));
      return required("by the log driver awslogs", ...options.filter((option) => option.isAbsent));
    },
  },
  {
    id: "container-secrets-need-execution-role",
    source: TASK_PARAMETERS,
    error: "When you are specifying container secrets, you must also specify a value for 'executionRoleArn'",
    when: (container) => container.each("secrets", "name").some(hasValue),
    find: (container) => executionRole(container, "has secrets"),
  },
  {
    id: "container-secret-name-duplicate",
    source: "https://github.com/dagster-io/dagster/issues/11622",
    error: "The secret name must be unique and not shared with any new or existing environment variables",
    find: (container) => {
      // One variable may repeat another, so only one of each name is compared.
      const variables = new Map(container.each("environment", "name").map((name) => [name.raw, name]));
      return unique([...variables.values(), ...container.each("secrets", "name")]);
    },
  },
  {
    id: "container-mount-needs-volume",
    source: ecsApi("MountPoint"),
    error: "Unknown volume",
    find: (container) => {
      const volumes = namesIn(taskOf(container).get("volumes"));
      return container
        .each("mountPoints", "sourceVolume")
        .map((name) => namesOneOf(name, volumes, "volume of the task"));
    },
  },
]);
