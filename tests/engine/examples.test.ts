import { summarise, useSandbox } from "../support/engine";
import { foundingExamples, previewExample } from "../support/founding-examples";

const sandbox = useSandbox();

describe.each(foundingExamples)("examples/$name", (example) => {
  test("the faulty program gets its finding", async () => {
    const outcome = await previewExample(sandbox(), example, "faulty");
    expect(summarise(outcome)).toContainEqual(expect.stringContaining(`${example.level} ${example.rule} `));
    expect(outcome.code === 0).toBe(example.level === "advisory");
    expect(outcome.stdout).toContain("Fix: ");
  });

  test("the mended program passes in silence", async () => {
    const outcome = await previewExample(sandbox(), example, "mended");
    expect(summarise(outcome)).toEqual([]);
    expect(outcome.code).toBe(0);
  });
});
