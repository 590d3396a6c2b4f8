import type { input } from "@pulumi/kubernetes/types";
import type { Report } from "../../../core/rules";
import type { Field } from "../../../core/values/field";
import { expectChoiceOrEmpty, expectUnset, expectWellFormedOrEmpty } from "../expect";
import { refused } from "../refusal";
import { labelValue, qualifiedName } from "../syntax/names";

export function expectToleration(toleration: Field<input.core.v1.Toleration>, report: Report): void {
  const [key, operator] = [toleration.get("key"), toleration.get("operator")];
  const [value, effect] = [toleration.get("value"), toleration.get("effect")];
  const isEqual = operator.isEmpty || operator.is("Equal");
  expectWellFormedOrEmpty(key, report, qualifiedName);
  // Lt and Gt are gated, so the cluster decides.
  if (!operator.is("Lt", "Gt")) expectChoiceOrEmpty(operator, report, ["Equal", "Exists"]);
  expectChoiceOrEmpty(effect, report, ["NoSchedule", "PreferNoSchedule", "NoExecute"]);
  if (isEqual) expectWellFormedOrEmpty(value, report, labelValue);
  if (operator.is("Exists")) {
    const fix = "remove the value, or use the operator Equal.";
    expectUnset(value, report, "the operator is Exists", "value must be empty when `operator` is 'Exists'", fix);
  }
  if (isEqual && key.isEmpty) {
    report({
      at: toleration,
      problem: "has no key, and its operator is not Exists.",
      consequence: refused("operator must be Exists when `key` is empty"),
      fix: "name the taint's key, or set operator to Exists to tolerate every key.",
    });
  }
  if (effect.isEmpty || effect.is("NoSchedule", "PreferNoSchedule")) {
    const error = "effect must be 'NoExecute' when `tolerationSeconds` is set";
    expectUnset(toleration.get("tolerationSeconds"), report, "the effect is not NoExecute", error);
  }
}
