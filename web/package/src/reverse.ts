/**
 * REVERSE, or pancake sorting: sort a list by reversing it from the left.
 *
 * ```js
 * reverse.solve([2, 3, 4, 5, 1, 6, 7, 8, 9]).flips; // [4, 5]
 * ```
 */

export * from "./reverse/compare.js";
export * from "./reverse/constants.js";
export { Game } from "./reverse/game.js";
export { type Hint, type Reason } from "./reverse/hint.js";
export { Solution } from "./reverse/solution.js";
export * from "./reverse/solve.js";
export { Stack, type StackLike } from "./reverse/stack.js";
