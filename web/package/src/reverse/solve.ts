import type { AsyncControl, Control } from "../control.js";
import { type Outcome, type PuzzleError, resultOf } from "../errors.js";
import { warn } from "../warn.js";
import type { Strategy } from "./constants.js";
import { runner } from "./module.js";
import { Solution, type SolutionFields } from "./solution.js";
import type { StackLike } from "./stack.js";

/** How to sort a stack. */
export interface Options {
  /** The default is "auto". */
  strategy?: Strategy | undefined;
  /**
   * A flip also turns each pancake over, and a negative one is upside down. Without it, a stack
   * that looks signed gets a warning.
   */
  burnt?: boolean | undefined;
}

interface Solved {
  readonly solution: SolutionFields;
  readonly looksBurnt: boolean;
}

/**
 * Sorts a stack.
 *
 * A search that runs out of `time` or `nodes`, or is stopped, gives the best that it has. With
 * neither it takes at most `DEFAULT_TIME` seconds, but "optimal" goes on until it has its proof.
 */
export function solve(stack: StackLike, options?: Options & Control): Solution {
  return solutionOf(runner.run("reverseSolve", [stack], options));
}

/** {@link solve} in a worker. */
export async function solveAsync(
  stack: StackLike,
  options?: Options & AsyncControl,
): Promise<Solution> {
  return solutionOf(await runner.runAsync("reverseSolve", [stack], options));
}

/**
 * Sorts each of `stacks`, as {@link solve} does, and answers in order.
 *
 * A bad one gets its error in place of a solution, and the rest go on. `time` and `nodes` are for
 * each. Progress counts stacks, and `stopWhen` ends the list early.
 */
export function solveMany(
  stacks: Iterable<StackLike>,
  options?: Options & Control,
): (Solution | PuzzleError)[] {
  return resultsOf(runner.run("reverseSolveMany", [stacks], options));
}

/** {@link solveMany} in a worker. */
export async function solveManyAsync(
  stacks: Iterable<StackLike>,
  options?: Options & AsyncControl,
): Promise<(Solution | PuzzleError)[]> {
  return resultsOf(await runner.runAsync("reverseSolveMany", [stacks], options));
}

function solutionOf({ solution, looksBurnt }: Solved): Solution {
  if (looksBurnt) warnOfSigns();
  return new Solution(solution);
}

function resultsOf(outcomes: Outcome<Solved>[]): (Solution | PuzzleError)[] {
  if (outcomes.some((outcome) => "value" in outcome && outcome.value.looksBurnt)) warnOfSigns();
  return outcomes.map((outcome) => resultOf(outcome, ({ solution }) => new Solution(solution)));
}

function warnOfSigns(): void {
  warn(
    "the stack looks signed, but its numbers are only ranked: for burnt pancakes, pass { burnt: true }",
  );
}
