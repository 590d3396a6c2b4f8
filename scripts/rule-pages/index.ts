// Writes docs/rules/ from each rule's declaration and its tested examples.
import { readdirSync } from "node:fs";
import { groupBy } from "../../core/collections";
import { allRules } from "../../policies";
import { loadExamples } from "../../tests/support/examples";
import { syncFiles } from "../sync-files";
import { indexPage, rulePage } from "./page";

const FOLDER = "docs/rules";

async function main(): Promise<void> {
  const pages = new Map<string, string | undefined>(
    readdirSync(FOLDER).map((file) => [`${FOLDER}/${file}`, undefined]),
  );
  for (const rule of allRules) pages.set(`${FOLDER}/${rule.name}.md`, await rulePage(rule, loadExamples(rule)));
  pages.set(`${FOLDER}/README.md`, indexPage(groupBy(allRules, ({ name }) => name.split("-")[0])));
  syncFiles(pages, "npm run docs");
}

void main();
