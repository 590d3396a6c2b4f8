import { readFileSync } from "node:fs";
import { condaFile } from "../../../tests/support/conda";
import type { Generator } from "../generator";

const RELEASE = "2026c";

export const timeZones: Generator = {
  table: "time-zones",
  generate() {
    const database = readFileSync(condaFile("share/zoneinfo/tzdata.zi", `tzdata=${RELEASE}`), "utf8");
    // A zone is "Z NAME …", and a link is "L TARGET NAME".
    const zones = [...database.matchAll(/^(?:Z|L \S+) (\S+)/gm)].map(([, name]) => name);
    return { source: `conda-forge tzdata ${RELEASE}`, zones: zones.sort() };
  },
};
