// What a run left unchecked without failing. Silence is no pass, so every report says so.

/** The keys are the JSON report's. */
const WORDS = {
  linkedFolders: ["linked folder", ""],
  hiddenFolders: ["hidden folder", ""],
  hiddenFiles: ["hidden file", ""],
  chartTemplates: ["chart template", ""],
} as const satisfies Record<string, readonly [noun: string, qualifier: string]>;

export interface Omission {
  readonly kind: keyof typeof WORDS;
  /** A path or a URN. */
  readonly name: string;
}

export const OMISSION_WORDS = WORDS;
