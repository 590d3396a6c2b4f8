// The examples of the AWS and EKS rules once more, as they look after a deploy: joins go by value, not by edge alone.
import type { Finding } from "../../core/session/finding";
import { allRules } from "../../policies";
import { deployed } from "../support/deployed";
import { findingsOf } from "../support/examples";
import { selectedRules } from "../support/selected-rules";

const places = (findings: Finding[]): string[] => findings.map(({ resource, path }) => `${resource.urn} ${path}`);

const awsRules = selectedRules.filter(({ name }) => /^(aws|eks)-/.test(name));

test("no passing example is blocked when ids are known", () => {
  const blocks = awsRules
    .flatMap(({ examples }) => examples.passes)
    .flatMap((example) =>
      findingsOf(allRules, deployed(example))
        .filter(({ level }) => level === "mandatory")
        .map((finding) => `${example.title}: ${finding.rule} on ${finding.resource.name}`),
    );
  expect(blocks).toEqual([]);
});

test("no finding is lost when ids are known", () => {
  const lost = awsRules
    .filter(({ rule }) => !rule.isAboutUnknowns)
    .flatMap(({ rule, examples }) =>
      examples.fails.flatMap((example) => {
        const later = places(findingsOf([rule], deployed(example)));
        const first = places(findingsOf([rule], example));
        return first
          .filter((place) => !later.includes(place))
          .map((place) => `${rule.name}, ${example.title}: ${place}`);
      }),
    );
  expect(lost).toEqual([]);
});
