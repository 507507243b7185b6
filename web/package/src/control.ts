/** The limits and the callbacks that all long work takes. */

/** What long work is busy with. */
export type Activity = "searching" | "building" | "loading";

/** A report of progress. */
export interface Progress {
  readonly activity: Activity;
  /** The work so far: nodes of one search, items of a batch, or parts of a table. */
  readonly done: number;
  /** The work in all, where that is known. */
  readonly total: number | undefined;
  /** The length of the best solution so far. */
  readonly best: number | undefined;
  /** No solution is shorter than this. */
  readonly lowerBound: number;
}

/** How long a search may go on. */
export interface Limits {
  /** Search for at most this long: seconds, or a text such as "10ms". Tables do not count. */
  time?: number | string | undefined;
  /** Search about this many nodes, so that the result is exactly repeatable. */
  nodes?: number | bigint | undefined;
  /** Called with the progress, about twenty times a second at most. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** The options of work that blocks its thread. */
export interface Control extends Limits {
  /** Ends the work once it gives true. A search then gives the best that it has. */
  stopWhen?: (() => boolean) | undefined;
}

/** The options of work in a worker. */
export interface AsyncControl extends Limits {
  /** Ends the work at once. The promise is rejected with the signal's reason. */
  signal?: AbortSignal | undefined;
}
