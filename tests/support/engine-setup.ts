import { install, packTarball } from "./installed";
import setUpRun from "./run-setup";

export default function setUpEngineRun(): void {
  const folder = setUpRun();
  process.env.PREFLIGHT_TEST_INSTALL = install(folder, packTarball(folder));
}
