import type { PolicyProviderResource, PolicyResource, ResourceValidationArgs } from "@pulumi/policy";
import { lazy } from "../core/cache";
import type { Decoded } from "../core/values/decode";
import { Resource } from "../core/graph/resource";
import { Stack, type StackEntry, type StackTraits } from "../core/graph/stack";
import { UNSEEN } from "../core/values/value";
import { readProps } from "./decoder";

const OPERATIONS = ["create", "update", "delete"] as const;

/** The resource pass offers inputs without edges, and the stack pass edges without inputs. This joins them by URN. */
export class Recorder {
  /** The resources whose inputs went past a limit, by URN. */
  readonly truncated = new Map<string, NonNullable<Decoded["exceeded"]>>();
  private readonly resources = new Map<string, Resource>();

  record(args: ResourceValidationArgs): Resource {
    const known = this.resources.get(args.urn);
    if (known) return known;
    const { value, exceeded } = readProps(args.props);
    if (exceeded) this.truncated.set(args.urn, exceeded);
    const { customTimeouts, ignoreChanges, deleteBeforeReplace } = args.opts;
    const timed = OPERATIONS.filter((operation) => customTimeouts[`${operation}Seconds`] > 0);
    return this.add(args, value, { customTimeouts: timed, ignoreChanges, deleteBeforeReplace });
  }

  join(resources: readonly PolicyResource[], traits: StackTraits): Stack {
    return new Stack(
      resources.map((resource) => this.entry(resource)),
      traits,
    );
  }

  private entry(seen: PolicyResource): StackEntry {
    const urns = (resources: readonly PolicyResource[]): string[] => resources.map(({ urn }) => urn);
    const { props } = seen;
    return {
      resource: this.resources.get(seen.urn) ?? this.add(seen, UNSEEN),
      parent: seen.parent?.urn,
      dependencies: urns(seen.dependencies),
      propertyDependencies: Object.fromEntries(
        Object.entries(seen.propertyDependencies).map(([input, sources]) => [input, urns(sources)]),
      ),
      outputs: lazy(() => readProps(props).value),
    };
  }

  private provider(seen: PolicyProviderResource): Resource {
    return this.resources.get(seen.urn) ?? this.add(seen, readProps(seen.props).value);
  }

  private add(
    { urn, type, name, provider }: Pick<PolicyResource, "urn" | "type" | "name" | "provider">,
    inputs: Decoded["value"],
    options?: Resource["options"],
  ): Resource {
    const resource = new Resource({ urn, type, name, inputs, options, provider: provider && this.provider(provider) });
    this.resources.set(urn, resource);
    return resource;
  }
}
