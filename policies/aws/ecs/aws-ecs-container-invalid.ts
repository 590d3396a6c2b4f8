import { groupBy, only } from "../../../core/collections";
import type { Resource } from "../../../core/graph/resource";
import { checksOnParts, namesIn, namesOneOf, required, unique } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { ecsApi } from "../../../domain/aws/api-reference";
import {
  type Container,
  containerListOf,
  containersOf,
  hasBindingSize,
  taskDefinition,
  taskSize,
} from "../../../domain/aws/ecs/task";
import { serviceRule } from "../../../domain/aws/service-rule";
import { REFUSES_TASK, TASK_PARAMETERS } from "./common";
import { containerChecks } from "./container-checks";
import { fargateContainerChecks } from "./fargate-container-checks";

const isEssential = (container: Container): boolean => container.get("essential").or(true).is(true);

/** The entries of a container's `dependsOn`, each with the container that it waits for, if the task has it. */
function waitsOf(task: Resource): { wait: Field; target: Container | undefined; names: Set<string> | undefined }[] {
  const containers = containersOf(task);
  const names = namesIn(containerListOf(task.inputs));
  const byName = groupBy(containers, (container) => container.get("name").string());
  return containers
    .flatMap((container) => container.as().each("dependsOn"))
    .map((wait) => ({ wait, names, target: only(byName.get(wait.get("containerName").string() ?? "") ?? []) }));
}

const listChecks = checksOnParts(taskDefinition, ({ inputs }) => containerListOf(inputs), [
  {
    id: "container-name-duplicate",
    source: ecsApi("ContainerDefinition"),
    error: "Container names must be unique within a task definition",
    find: (list) => unique(list.items().map((container) => container.get("name"))),
  },
  {
    id: "task-needs-essential-container",
    source: ecsApi("ContainerDefinition"),
    error: "Task definition doesn't have any essential container",
    find: (list) =>
      list.list()?.every((container) => container.get("essential").is(false)) && {
        at: list,
        problem: "has no essential container.",
        fix: "give the task a container whose essential is true or left out.",
      },
  },
  {
    id: "container-cpu-above-task",
    source: TASK_PARAMETERS,
    error: "The sum of all container 'cpu' values cannot be greater than the value of the task 'cpu'",
    when: hasBindingSize,
    find: (list) =>
      list.items().reduce((sum, container) => sum + (container.get("cpu").number() ?? 0), 0) >
        (taskSize(list, "cpu").number() ?? Infinity) && {
        at: list,
        problem: "gives its containers more cpu in all than the task has.",
        fix: "lower the cpu of a container, or raise the task's.",
      },
  },
]);

const waitChecks = checksOnParts(taskDefinition, waitsOf, [
  {
    id: "container-dependency-missing",
    source: TASK_PARAMETERS,
    error: "Cannot depend on container … because it does not exist",
    find: ({ wait, names }) => namesOneOf(wait.get("containerName"), names, "container of the task"),
  },
  {
    id: "container-dependency-essential",
    source: TASK_PARAMETERS,
    error: "A dependency container with SUCCESS or COMPLETE condition cannot be an essential container",
    when: ({ wait }) => wait.get("condition").is("COMPLETE", "SUCCESS"),
    find: ({ wait, target }) =>
      target &&
      isEssential(target) && {
        at: wait.get("condition"),
        problem: `waits for ${target.path} to exit, but that container is essential.`,
        fix: `set ${target.path}.essential to false.`,
      },
  },
  {
    id: "container-dependency-needs-health-check",
    source: TASK_PARAMETERS,
    error: "A dependency container with HEALTHY condition must have health check configured",
    fix: "give it a healthCheck, or wait for START. A HEALTHCHECK in its image does not count.",
    when: ({ wait }) => wait.get("condition").is("HEALTHY"),
    find: ({ wait, target }) => target && required(`because ${wait.path} waits for HEALTHY`, target.get("healthCheck")),
  },
]);

export const awsEcsContainerInvalid = serviceRule({
  name: "aws-ecs-container-invalid",
  summary: "The container definitions of a task must be complete, and must agree with each other and with the task.",
  level: "mandatory",
  stage: "deploy",
  consequence: REFUSES_TASK,
  fix: "Change the part of `containerDefinitions` that the finding names.",
  notes:
    "Keys match in any letter case, as they do for the provider. A document that is built from an output of a new " +
    "resource, such as an image's digest, is unknown at preview and is not judged.",
  checks: [...containerChecks, ...fargateContainerChecks, ...listChecks, ...waitChecks],
});
