// The schedules that a CronJob takes: the standard dialect of github.com/robfig/cron v3.
import type { Fault } from "../../../core/rules";
import { isGoDuration } from "../../../core/values/go-duration";

interface CronField {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  /** The names of the values from `min` on. */
  readonly names?: readonly string[];
}

const FIELDS: readonly CronField[] = [
  { label: "minute", min: 0, max: 59 },
  { label: "hour", min: 0, max: 23 },
  { label: "day of month", min: 1, max: 31 },
  { label: "month", min: 1, max: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec".split(" ") },
  { label: "day of week", min: 0, max: 6, names: "sun mon tue wed thu fri sat".split(" ") },
];
const DESCRIPTORS = ["@yearly", "@annually", "@monthly", "@weekly", "@daily", "@midnight", "@hourly"];
const EVERY = "@every ";

/** What is wrong with a schedule that has no time zone prefix, if anything, in the parser's own words. */
export function cronFault(schedule: string): Fault | undefined {
  if (schedule.startsWith("@")) return descriptorFault(schedule);
  const parts = schedule.split(/\p{White_Space}+/u).filter(Boolean);
  if (parts.length !== FIELDS.length) {
    return {
      problem: `has ${parts.length > FIELDS.length ? "more" : "fewer"} than five fields.`,
      error: "expected exactly 5 fields",
      fix: "write minute, hour, day of month, month and day of week, with no seconds and no year.",
    };
  }
  for (const [index, field] of FIELDS.entries()) {
    const ranges = (parts[index] ?? "").split(",").filter(Boolean);
    const error = ranges.map((range) => rangeError(range, field)).find(Boolean);
    if (!error) continue;
    const names = field.names ? ` or ${field.names[0]} to ${field.names.at(-1)}` : "";
    return {
      problem: `has an invalid ${field.label}.`,
      error,
      fix: `use ${field.min} to ${field.max}${names}, with "*", lists, rising ranges and steps. L, W, H and # are not supported.`,
    };
  }
  return undefined;
}

function descriptorFault(schedule: string): Fault | undefined {
  if (DESCRIPTORS.includes(schedule)) return undefined;
  if (!schedule.startsWith(EVERY)) {
    const fix = `use five fields, or one of ${DESCRIPTORS.join(", ")} and @every.`;
    return { problem: "is not a known descriptor.", error: "unrecognized descriptor", fix };
  }
  if (isGoDuration(schedule.slice(EVERY.length))) return undefined;
  const fix = "write the interval in hours, minutes and seconds, such as 24h or 1h30m.";
  return { problem: "has an invalid interval.", error: "failed to parse duration", fix };
}

function rangeError(range: string, field: CronField): string | undefined {
  const [span = "", step, ...moreSteps] = range.split("/");
  const [low = "", high, ...moreBounds] = span.split("-");
  // The parser reads no further than a wildcard, so "*-x" passes.
  const isWildcard = low === "*" || low === "?";
  const start = isWildcard ? field.min : valueOf(low, field);
  const end = isWildcard || high === undefined ? start : valueOf(high, field);
  const stride = step === undefined ? 1 : wholeNumber(step);
  if (!isWildcard && moreBounds.length > 0) return "too many hyphens";
  if (moreSteps.length > 0) return "too many slashes";
  if ([start, end, stride].some(Number.isNaN)) return "failed to parse int";
  if (start < field.min) return "below minimum";
  if (end > field.max) return step !== undefined && high === undefined ? "beyond end of range" : "above maximum";
  if (start > end) return "beyond end of range";
  return stride === 0 ? "step of range should be a positive number" : undefined;
}

function valueOf(text: string, { min, names = [] }: CronField): number {
  const position = names.indexOf(text.toLowerCase());
  return position < 0 ? wholeNumber(text) : min + position;
}

function wholeNumber(text: string): number {
  return /^\+?\d+$/.test(text) ? Number(text) : NaN;
}
