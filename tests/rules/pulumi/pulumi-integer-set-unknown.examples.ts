import { aws } from "../../support/aws";
import type { RuleExamples } from "../../support/examples";
import { output, unknown } from "../../support/stack-spec";

const firewall = (version: string | undefined, linodes: unknown) => ({
  providers: { linode: { version } },
  resources: {
    web: { type: "linode:index/instance:Instance", inputs: { region: "eu-central" } },
    firewall: { type: "linode:index/firewall:Firewall", inputs: { label: "web", linodes } },
  },
});
const withNewInstance = [4101, output("web", "id")];
const distribution = (originGroups: unknown) => ({
  providers: { aws: { version: "5.41.0" } },
  resources: { cdn: aws("cloudfront/Distribution", { originGroups }) },
});
const pool = { resources: { pool: { type: "acme:index/pool:Pool", inputs: { rules: [{ ports: [unknown] }] } } } };

export default {
  fails: [
    {
      title: "a new instance in a firewall, on linode 3.10.1",
      ...firewall("3.10.1", withNewInstance),
      finds: { on: "firewall", path: "linodes[1]", says: "upgrade @pulumi/linode to 4.4.1 or later" },
    },
    {
      title: "a wholly unknown set, on the last affected release",
      ...firewall("4.4.0", unknown),
      finds: { on: "firewall", path: "linodes", says: "linode 4.4.0 cannot hash" },
    },
    {
      title: "a provider that gives no version",
      ...firewall(undefined, withNewInstance),
      finds: { on: "firewall", path: "linodes[1]", says: "gives no version" },
    },
    {
      title: "a set inside a list of blocks",
      ...distribution([{ failoverCriteria: { statusCodes: [500, unknown] } }]),
      finds: { path: "originGroups[0].failoverCriteria.statusCodes[1]", says: "@pulumi/aws to 5.42.0" },
    },
    {
      title: "a fixed release, when policy config rejects unknowns on all",
      ...firewall("4.4.1", withNewInstance),
      options: { everyRelease: true },
      finds: { on: "firewall", path: "linodes[1]", says: "on every release" },
    },
    {
      title: "an input that policy config adds",
      ...pool,
      options: { additionalInputs: [{ type: "acme:index/pool:Pool", path: "rules[].ports" }] },
      finds: { path: "rules[0].ports[0]", says: "Fix: create what it comes from first" },
    },
    {
      title: "an added input whose path ends in its elements",
      ...pool,
      options: { additionalInputs: [{ type: "acme:index/pool:Pool", path: "rules[*].ports[]" }] },
      finds: { path: "rules[0].ports[0]", says: "is not known until deploy" },
    },
  ],
  passes: [
    { title: "the same firewall on linode 4.4.1", ...firewall("4.4.1", withNewInstance) },
    { title: "known ids on an affected release", ...firewall("3.10.1", [4101, "4102"]) },
    { title: "an unknown block around the set", ...distribution([{ failoverCriteria: unknown }]) },
    { title: "an unknown in a list that is not in the table", ...pool },
  ],
} satisfies RuleExamples;
