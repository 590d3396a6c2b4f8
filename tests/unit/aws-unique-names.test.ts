import { readFileSync } from "node:fs";
import { uniqueNames } from "../../domain/aws/unique-names";

test.each([...uniqueNames])("%s has the input that its row names", (type, { input }) => {
  const declarations = readFileSync(require.resolve(`@pulumi/aws/${type.split(":")[1]}.d.ts`), "utf8");
  expect(declarations).toContain(`    ${input}?: pulumi.Input<string`);
});
