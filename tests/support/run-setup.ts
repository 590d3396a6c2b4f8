import { installKustomizeTools } from "./kustomize";
import { findPulumi } from "./offline/executables";

/** Fetches the programs that the workers of one jest run share, before they could race to do so. */
export default function setUpRun(): void {
  findPulumi();
  installKustomizeTools();
}
