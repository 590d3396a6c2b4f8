import type { ecs } from "@pulumi/aws";
import { cached } from "../../../core/cache";
import type { Resource } from "../../../core/graph/resource";
import { resourceType } from "../../../core/graph/resource-type";
import { namesIn } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { isMap, UNSEEN } from "../../../core/values/value";

export type Task = Field<ecs.TaskDefinitionArgs>;
export type Container = Field<ecs.ContainerDefinition>;

export const taskDefinition = resourceType<ecs.TaskDefinitionArgs>("aws:ecs/taskDefinition:TaskDefinition");

const IN_LARGE_UNITS = /^(\d{0,6}\.?\d{1,6}) ?(?:vcpu|gb)$/i;

/** The task definition that a field belongs to, such as one of its containers. */
export function taskOf({ resource }: Field): Task {
  return resource.inputs.as();
}

export function containerListOf(field: Field): Field<ecs.ContainerDefinition[]> {
  return taskOf(field).get("containerDefinitions").json({ anyCase: true });
}

/** The provider itself refuses an element that is no map. */
export function containersOf({ inputs }: Resource): Container[] {
  return containerListOf(inputs)
    .items()
    .filter(({ raw }) => isMap(raw));
}

/** The containers of a task by name. Undefined unless every name is known. */
export const containersByName = cached(
  (task: Resource) =>
    namesIn(containerListOf(task.inputs)) &&
    new Map(containersOf(task).map((one) => [one.get("name").string() ?? "", one])),
);

export function logDriverOf(container: Container): Field {
  return container.get("logConfiguration", "logDriver");
}

/** ECS validates a task for each launch type that it names, and for no other. */
export function isFargate(field: Field): boolean {
  return taskOf(field)
    .each("requiresCompatibilities")
    .some((type) => type.is("FARGATE"));
}

/** Whether the task's size bounds its containers. ECS ignores it for Windows on EC2. */
export function hasBindingSize(field: Field): boolean {
  return isFargate(field) || taskOf(field).get("runtimePlatform", "operatingSystemFamily").or("LINUX").is("LINUX");
}

/** A task's `cpu` in units or its `memory` in MiB, as a number: "1024", "1 vCPU" and "1GB" all give 1024. */
export function taskSize(field: Field, key: "cpu" | "memory"): Field<number> {
  const size = taskOf(field).get(key);
  const text = String(size.string() ?? size.number());
  const large = IN_LARGE_UNITS.exec(text)?.[1];
  if (large) return size.holding(Number(large) * 1024);
  return size.holding(/^\d{1,9}$/.test(text) ? Number(text) : UNSEEN);
}
