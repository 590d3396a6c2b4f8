/** The second line of a message, from the words of the error that EKS returns. */
export function eksRefuses(error: string, what = "it"): string {
  return `EKS would refuse ${what} at deploy ("${error}").`;
}

export const NODES_FAIL_TO_JOIN =
  'The nodes would not join, and the group would end in NodeCreationFailure ("Instances failed to join the kubernetes cluster").';
