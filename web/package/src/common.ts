/** What all the puzzles share. */

export type { Activity, AsyncControl, Control, Limits, Progress } from "./control.js";
export { PuzzleError } from "./errors.js";
export { Rng, type Seed } from "./rng.js";
