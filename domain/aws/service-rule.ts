import type { Resource } from "../../core/graph/resource";
import { defineRule, type Rule } from "../../core/rules";

const COMPONENT_LIBRARY = /^(awsx|sst):/;

/** A rule of one AWS service. Its fixes name the awsx or SST component that made the resource, since the user wrote that. */
export function serviceRule(rule: Parameters<typeof defineRule>[0]): Rule {
  return defineRule({ afterFix: whereToChange, ...rule });
}

function whereToChange({ ancestorTypes }: Resource): string | undefined {
  const outermost = ancestorTypes.findLast((type) => COMPONENT_LIBRARY.test(type));
  return (
    outermost && `Do that through the arguments of the ${outermost.replaceAll(":", ".")} that makes this resource.`
  );
}
