/**
 * Puzzles given as data: the Pyraminx, the Skewb, definitions of cubing.js and twsearch, or lists.
 *
 * ```js
 * String(new twisty.Puzzle("skewb").solve("R U' L")); // "L' U R'"
 * twisty.Puzzle.fromPermutations({ swap: [1, 0, 2], shift: [1, 2, 0] }).count().counts; // [1, 3, 2]
 * ```
 */

export type { CountOptions, Metric, Options, ScrambleOptions } from "./twisty/options.js";
export { Puzzle } from "./twisty/puzzle.js";
export { type Counts, Scramble, Solution } from "./twisty/results.js";
export { BUILT_IN, type Definition, type Permutations } from "./twisty/source.js";
export { type Pattern, State, type StateLike } from "./twisty/state.js";
