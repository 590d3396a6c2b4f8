import { cronFault } from "../../domain/kubernetes/syntax/cron";

test.each([
  "0 0 1 1 0",
  "59 23 31 12 6",
  "*/5 1-5/2 ? JAN-mar Mon,fri",
  " 0\t0  * * * ",
  "5/90 * * * *",
  "+1,,2, * * * *",
  "*-x-y * * * *",
  "0 0 31 2 *",
  "@yearly",
  "@midnight",
  "@every 1h30m",
  "@every .5s",
  "@every 0",
])("accepts %j", (schedule) => {
  expect(cronFault(schedule)).toBeUndefined();
});

test.each([
  ["* * * *", "expected exactly 5 fields"],
  ["0 0 12 * * ?", "expected exactly 5 fields"],
  ["60 * * * *", "above maximum"],
  ["* 24 * * *", "above maximum"],
  ["* * 1-32 * *", "above maximum"],
  ["* * * 13 *", "above maximum"],
  ["* * * * 1,7", "above maximum"],
  ["* * 0 * *", "below minimum"],
  ["* * * 0 *", "below minimum"],
  ["* 22-2 * * *", "beyond end of range"],
  ["* * * * sat-sun", "beyond end of range"],
  ["60/5 * * * *", "beyond end of range"],
  ["*/0 * * * *", "step of range should be a positive number"],
  ["/5 * * * *", "failed to parse int"],
  ["*/ * * * *", "failed to parse int"],
  ["* * L * *", "failed to parse int"],
  ["* * * * monday", "failed to parse int"],
  ["* * * mon *", "failed to parse int"],
  ["1-2-3 * * * *", "too many hyphens"],
  ["*/2/3 * * * *", "too many slashes"],
  ["@reboot", "unrecognized descriptor"],
  ["@daily ", "unrecognized descriptor"],
  ["@every 1d", "failed to parse duration"],
  ["@every 5", "failed to parse duration"],
])("refuses %j", (schedule, error) => {
  expect(cronFault(schedule)?.error).toBe(error);
});
