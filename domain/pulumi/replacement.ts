import type { Change } from "../../core/graph/plan";
import { allOf } from "../../core/wording";

/** A clause for messages: "a change to roleArn". */
export function replacementCause({ replaceReasons = [] }: Change): string {
  return replaceReasons.length > 0
    ? `a change to ${allOf(replaceReasons.slice(0, 5))}`
    : "a change that the preview does not name";
}
