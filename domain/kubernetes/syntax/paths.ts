// The forms of paths inside volumes and on the host.
import type { Syntax } from "../../../core/rules";

export const HOST_PATH_TYPES = [
  "DirectoryOrCreate",
  "Directory",
  "FileOrCreate",
  "File",
  "Socket",
  "CharDevice",
  "BlockDevice",
];

export const pathWithoutBacksteps: Syntax = {
  name: "a path that only descends",
  rule: 'a path that does not contain ".."',
  accepts: (text) => !text.split("/").includes(".."),
};

export const relativePath: Syntax = {
  name: "a relative path that only descends",
  rule: 'a relative path: no "/" at the start, and no ".."',
  accepts: (text) => !text.startsWith("/") && pathWithoutBacksteps.accepts(text),
};

/** The kubelet keeps names that start with two dots for itself. */
export const projectedPath: Syntax = {
  ...relativePath,
  accepts: (text) => relativePath.accepts(text) && !text.startsWith(".."),
};

export const absolutePath: Syntax = {
  name: "an absolute path",
  rule: 'a path that starts with "/"',
  accepts: (text) => text.startsWith("/"),
};
