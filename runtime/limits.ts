const MEBIBYTE = 1024 * 1024;

/** What one unit of work may cost. Past a limit the answer is "could not check", never a pass. */
export const LIMITS = {
  sourceFileBytes: 16 * MEBIBYTE,
  /** A larger file is data or a build product, and `search` leaves it out. */
  searchedFileBytes: MEBIBYTE,
  /** A plan, and each file that it touches. */
  planBytes: 64 * MEBIBYTE,
  commandBytes: MEBIBYTE,
  /** Observing and judging one action. Hosts let a call through when a hook outlasts their own limit. */
  actionMs: 10_000,
  bundleBytes: 64 * MEBIBYTE,
  unpackedBundleBytes: 256 * MEBIBYTE,
  policyMemoryBytes: 512 * MEBIBYTE,
  /** One evaluation of the bundle, before the allowance for its input's size. */
  evaluationMs: 10_000,
  /** Analysing and judging one file and those that it imports, before the allowance for its size. */
  fileMs: 20_000,
} as const;

export const mebibytes = (bytes: number): string => `${String(bytes / MEBIBYTE)} MiB`;
