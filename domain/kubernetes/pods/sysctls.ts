import type { Report, Syntax } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { expectUnique, expectWellFormed } from "../expect";
import type { PodSpec } from "../objects/workloads";
import { refused } from "../refusal";

/** The sysctls of each kernel namespace that a pod can share with its node. */
const HOST_SYSCTLS = [
  ["hostNetwork", /^net[./]/],
  ["hostIPC", /^(kernel[./](sem|shm(all|max|mni|_rmid_forced)?|msg(max|mnb|mni)?)$|fs[./]mqueue[./])/],
] as const;

const sysctlName: Syntax = {
  name: "a valid sysctl name",
  rule: 'at most 253 lowercase letters, digits, "-" and "_", in parts joined by "." or "/"',
  accepts: (text) =>
    text.length <= 253 && text.split(/[./]/).every((part) => /^[a-z0-9]([-_a-z0-9]*[a-z0-9])?$/.test(part)),
};

export function expectSysctls(spec: Field<PodSpec>, report: Report): void {
  const names = spec.get("securityContext").each("sysctls", "name");
  expectUnique(names, report);
  for (const name of names) {
    expectWellFormed(name, report, sysctlName);
    for (const [setting, pattern] of HOST_SYSCTLS) {
      if (!spec.get(setting).is(true) || !pattern.test(name.string() ?? "")) continue;
      report({
        at: name,
        problem: `would change the node itself, because ${setting} is true.`,
        consequence: refused(`may not be specified when '${setting}' is true`),
        fix: `set the sysctl on the node, or turn ${setting} off.`,
      });
    }
  }
}
