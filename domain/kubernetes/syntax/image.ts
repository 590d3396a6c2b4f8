// The form of an image reference, as the kubelet parses it (github.com/distribution/reference).

const REGISTRY = /^([a-zA-Z0-9][a-zA-Z0-9.-]*|\[[a-fA-F0-9:]+\])(:\d+)?$/;
const PATH_PART = /^[a-z0-9]+(?:(?:\.|__?|-+)[a-z0-9]+)*$/;
const TAG = /^\w[\w.-]{0,127}$/;
const DIGEST = /^sha(256:[a-f0-9]{64}|384:[a-f0-9]{96}|512:[a-f0-9]{128})$/;

/** `[REGISTRY/]PATH[:TAG][@DIGEST]` */
export function isImageReference(text: string): boolean {
  const [name = "", ...digests] = text.split("@");
  const parts = name.split("/");
  const [last = "", ...tags] = (parts.pop() ?? "").split(":");
  const folders = REGISTRY.test(parts[0] ?? "") ? parts.slice(1) : parts;
  const isOptional = (found: string[], form: RegExp): boolean =>
    found.length < 2 && found.every((one) => form.test(one));
  return (
    [...folders, last].every((part) => PATH_PART.test(part)) && isOptional(tags, TAG) && isOptional(digests, DIGEST)
  );
}
