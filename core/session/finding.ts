import type { Resource } from "../graph/resource";
import type { Level, Source } from "../rules";
import type { Step } from "../values/path";
import type { Waiver } from "./waivers/waiver";

/** Why a new waiver in stack config is no answer to a finding. */
export type Obstacle = "expired" | "forbidden" | "crashed" | "unwaivable";

/** A fault, judged. It stays data until core/session/message.ts words it, and nothing reads those words back. */
export interface Finding {
  readonly rule: string;
  readonly check: string;
  /** Undefined for a notice about the pack itself. */
  readonly source?: Source;
  readonly level: Level;
  readonly resource: Resource;
  /** Where in the inputs. Empty for the resource as a whole. Its keys may be secret, so print `path`. */
  readonly steps: readonly Step[];
  readonly path: string;
  readonly problem: string;
  readonly consequence: string;
  readonly error?: string;
  readonly fix: string;
  /** Why the check itself lowered it, whatever level is configured. */
  readonly doubt?: string;
  /** Why its rule only advises by default. */
  readonly whyAdvisory?: string;
  /** The waiver that lowered it to an advisory. */
  readonly waiver?: Waiver;
  /** A waiver that names it, and does not apply. */
  readonly declined?: { readonly waiver: Waiver; readonly why: "expired" | "forbidden" | "certain" };
  readonly obstacle?: Obstacle;
}
