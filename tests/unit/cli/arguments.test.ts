import { resolve } from "node:path";
import { readPulumiArguments } from "../../../cli/pulumi/arguments";

test.each([
  [["-r=false"], { stack: undefined, others: ["-r=false"] }],
  [["-s=dev"], { stack: "dev", others: [] }],
  [["-drsdev"], { stack: "dev", others: ["-dr"] }],
  [["-s", "a", "--stack", "b"], { stack: "b" }],
  [
    ["-m", "--stack", "-p4", "-v", "3"],
    { stack: undefined, others: ["--message=--stack", "--parallel=4", "--verbose=3"] },
  ],
  [["-xs*"], { stack: undefined, excludes: { urns: ["s*"] } }],
  [["--save-plan", "plan.json", "--diff"], { others: ["--save-plan", "plan.json", "--diff"] }],
  [["--json=false", "--show-sames=false", "--color", "always"], { others: [] }],
  [["--policy-pack", 'a,"b,""c"', "--policy-pack=d"], { policyPacks: ["a", 'b,"c', "d"] }],
  [
    ["-t", "a,b", "--target-replace=c", "--target-dependents"],
    { targets: { urns: ["a,b", "c"], withDependents: true } },
  ],
])("reads %j as Pulumi does", (args, expected) => {
  expect(readPulumiArguments(args, {})).toMatchObject(expected);
});

test("a flag replaces its variable, or adds to a list", () => {
  const env = {
    PULUMI_OPTION_CWD: "infra",
    PULUMI_OPTION_STACK: "dev",
    PULUMI_OPTION_CONFIG_FILE: "other.yaml",
    PULUMI_OPTION_POLICY_PACK: "a,b",
    PULUMI_OPTION_TARGET: "x,y",
  };
  expect(readPulumiArguments(["-sprod", "--policy-pack=c"], env)).toMatchObject({
    cwd: resolve("infra"),
    stack: "prod",
    configFileVariable: "other.yaml",
    policyPacks: ["a", "b", "c"],
    targets: { urns: ["x", "y"] },
  });
});
