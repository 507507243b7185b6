import type { StateLike } from "./state.js";

/** In "htm" any power of a move counts 1, and in "qtm" only itself and its inverse. */
export type Metric = "htm" | "qtm";

interface SharedOptions {
  /** Make only these moves and their powers. By default, all but the rotations. */
  moves?: string | Iterable<string> | undefined;
  /** Take at most this: bytes, or a text such as "200MiB". The default is 1 GiB. */
  memory?: number | string | undefined;
}

/** How to draw scrambles. */
export interface ScrambleOptions extends SharedOptions {
  /** Draw the same states on every platform and in every release. */
  seed?: number | bigint | undefined;
}

/** How to count states. */
export interface CountOptions extends SharedOptions {
  metric?: Metric | undefined;
}

/** How to solve a state. */
export interface Options extends CountOptions {
  /** Solve to this state. One whose pieces are numbered unlike the puzzle's is a mask. */
  to?: StateLike | undefined;
  /** Look for this many distinct solutions. */
  count?: number | undefined;
  /** Accept no solution that is longer. */
  maxLength?: number | undefined;
  /** Go on until a solution is proved shortest, however large the puzzle. */
  optimal?: boolean | undefined;
}
