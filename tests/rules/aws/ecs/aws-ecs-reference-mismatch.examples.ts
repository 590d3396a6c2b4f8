import { aws, SUBNET_IDS } from "../../../support/aws";
import { lbTargets } from "../../../support/aws-network";
import { deployed } from "../../../support/deployed";
import { ecsContainer, ON_EC2, task } from "../../../support/ecs";
import type { CheckExamples } from "../../../support/examples";
import { output, unknown } from "../../../support/stack-spec";
import { variations } from "../../../support/variations";

type Fields = Record<string, unknown>;
type Patches = Partial<Record<"service" | "target" | "task" | "mapping" | "group", Fields>>;

/** A valid service with its task and its target group. */
const stackOf = (patches: Patches) => ({
  task: task(patches.task, [ecsContainer({ portMappings: [{ containerPort: 8080, ...patches.mapping }] })]),
  group: lbTargets({ targetType: "ip", ...patches.group }),
  web: aws("ecs/Service", {
    taskDefinition: output("task", "arn"),
    networkConfiguration: { subnets: SUBNET_IDS },
    loadBalancers: [
      { targetGroupArn: output("group", "arn"), containerName: "app", containerPort: 8080, ...patches.target },
    ],
    ...patches.service,
  }),
});
const { blocks, accepts } = variations(stackOf);
const running = variations((patches: Patches) => deployed({ resources: stackOf(patches) }).resources);

const BRIDGE = {
  task: { ...ON_EC2, networkMode: "bridge" },
  service: { networkConfiguration: undefined },
  group: { targetType: "instance" },
};
const misnamed = { target: { containerName: "web" } };

export default {
  "service-container-missing": {
    fails: [
      blocks("a container that the task lacks", misnamed, {
        "loadBalancers[0].containerName": 'no container of "task"',
      }),
      running.advises("the same in a service that exists", misnamed, {
        "loadBalancers[0].containerName": "outside the program",
      }),
    ],
    passes: [
      accepts("the task's container", {}),
      accepts("an unknown document", { ...misnamed, task: { containerDefinitions: unknown } }),
      running.accepts("a family, whose newest revision may come from elsewhere", {
        ...misnamed,
        service: { taskDefinition: output("task", "family", "app") },
      }),
      running.accepts("another revision", {
        ...misnamed,
        service: { taskDefinition: output("task", "family", "app:7") },
      }),
    ],
  },
  "service-container-port-missing": {
    fails: [
      blocks(
        "a port that the container does not map",
        { target: { containerPort: 80 } },
        { "loadBalancers[0].containerPort": "portMappings" },
      ),
      blocks(
        "the host's port",
        { ...BRIDGE, mapping: { hostPort: 80 }, target: { containerPort: 80 } },
        { "loadBalancers[0].containerPort": "portMappings" },
      ),
    ],
    passes: [
      accepts("the container's port", {}),
      accepts("a range of ports", { mapping: { containerPort: undefined, containerPortRange: "8000-8100" } }),
    ],
  },
  "service-needs-network-configuration": {
    fails: [
      blocks(
        "an awsvpc task with no subnets",
        { service: { networkConfiguration: undefined } },
        { networkConfiguration: "is required" },
      ),
    ],
    passes: [accepts("subnets for it", {}), accepts("a bridge task with none", BRIDGE)],
  },
  "service-network-configuration-needs-awsvpc": {
    fails: [blocks("subnets for a bridge task", { ...BRIDGE, service: {} }, { networkConfiguration: "is not awsvpc" })],
    passes: [
      accepts("none for it", BRIDGE),
      accepts("a task that states no mode, as an imported one may", { task: ON_EC2 }),
    ],
  },
  "service-target-type-mismatch": {
    fails: [
      blocks(
        "an awsvpc task behind a group of instances",
        { group: { targetType: undefined } },
        { loadBalancers: 'targetType to "ip"' },
      ),
      blocks(
        "a bridge task behind a group of addresses",
        { ...BRIDGE, group: {} },
        { loadBalancers: 'targetType to "instance"' },
      ),
    ],
    passes: [
      accepts("a group of addresses", {}),
      accepts("the host's network behind one", { ...BRIDGE, task: { ...ON_EC2, networkMode: "host" }, group: {} }),
    ],
  },
} satisfies CheckExamples;
