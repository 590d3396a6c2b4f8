// For rules with many small examples that differ in one part of one object.
import type { Example, Expected, FailingExample } from "./examples";
import type { ResourceSpec } from "./stack-spec";

/** What each finding says, by its path. */
type Findings = Record<string, string>;

interface Variations<Part> {
  blocks(title: string, part: Part, findings: Findings, more?: Partial<Example>): FailingExample;
  advises(title: string, part: Part, findings: Findings, more?: Partial<Example>): FailingExample;
  accepts(title: string, part: Part, more?: Partial<Example>): Example;
}

/**
 * Examples of the resource that `build` makes from a part, such as a patch of a valid one. Where it makes several,
 * findings sit on the one called `web`. Paths are written relative to `prefix`.
 */
export function variations<Part>(
  build: (part: Part) => ResourceSpec | Example["resources"],
  prefix = "",
): Variations<Part> {
  const accepts = (title: string, part: Part, more?: Partial<Example>): Example => {
    const built = build(part);
    const resources = (typeof built.type === "string" ? { web: built } : built) as Example["resources"];
    if (!resources.web) throw new Error(`In "${title}", name the resource that the finding sits on "web".`);
    return { title, resources, ...more };
  };
  const expected = (findings: Findings): Expected[] =>
    Object.entries(findings).map(([path, says]) => ({
      on: "web",
      path: [prefix, path].filter(Boolean).join(path.startsWith("[") ? "" : "."),
      says,
    }));
  return {
    accepts,
    blocks: (title, part, findings, more) => ({ ...accepts(title, part, more), finds: expected(findings) }),
    advises: (title, part, findings, more) => ({
      ...accepts(title, part, more),
      finds: expected(findings).map((finding) => ({ ...finding, advisory: true })),
    }),
  };
}

/** Examples that give the whole resource. */
export const whole = variations((resource: ResourceSpec) => resource);
