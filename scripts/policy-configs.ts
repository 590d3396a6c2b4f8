// Writes the ready-made policy config files in config/.
import { notices } from "../core/session/notices";
import { allRules } from "../policies";
import { syncFiles } from "./sync-files";

// Each rule is named, the command's own too, and `all` covers only those that a later release adds: they arrive as advisories.
const enforce = {
  all: "advisory",
  ...Object.fromEntries([...allRules, ...notices].map(({ name, level }) => [name, level])),
};

const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;

syncFiles(
  new Map([
    ["config/trial.json", json({ all: "advisory" })],
    ["config/enforce.json", json(enforce)],
  ]),
  "npm run config",
);
