import { Goal, Moves } from "puzzle-core/cube";
import { storedChoice, storedSignal } from "../shell";
import { DEFAULT_QUERY, type Query, queryOf, textOf } from "./query";

export const query = storedSignal("explore.query", {
  initial: (): Query => DEFAULT_QUERY,
  write: textOf,
  read: (text) => queryOf(new URLSearchParams(text)),
});

/** The bound on the solver's tables. It suits a device, so it is no part of a link. */
export const memory = storedChoice(
  "explore.memory",
  // A phone's browser closes a tab that takes much memory.
  matchMedia("(pointer: coarse)").matches
    ? ["32MiB", "128MiB", "320MiB"]
    : ["128MiB", "32MiB", "320MiB"],
);

export interface Found {
  readonly moves: Moves;
  /** In the metric of the search. */
  readonly length: number;
  /** The face and the slot in which it meets a goal. */
  readonly goal: Goal | undefined;
}

/** What the last search has found, which is shown while the query is the one that it answers. */
export interface Results {
  readonly query: string;
  readonly solutions: readonly Found[];
  /** It is proved that no solution is shorter. */
  readonly lowerBound: number;
  /** Whether the search came to its end. */
  readonly isComplete: boolean;
}

const results = storedSignal<Results | undefined>("explore.results", {
  initial: () => undefined,
  write: (value) => JSON.stringify({ value }),
  read(text) {
    const { value } = JSON.parse(text) as { value?: Results };
    const revive = ({ moves, length, goal }: Found) => ({
      moves: new Moves(moves),
      length,
      goal: goal && new Goal(String(goal)),
    });
    return value && { ...value, solutions: value.solutions.map(revive) };
  },
});

/** Which solution is on the cube, and how many of its moves are made. */
export const place = storedSignal("explore.place", {
  initial: () => ({ index: 0, done: 0 }),
  write: ({ index, done }) => `${index} ${done}`,
  read(text) {
    if (!/^\d+ \d+$/.test(text)) throw new Error("the place in a solution is not two numbers");
    const [index = 0, done = 0] = text.split(" ").map(Number);
    return { index, done };
  },
});

export function resultsOf(asked: Query): Results | undefined {
  return results.value?.query === textOf(asked) ? results.value : undefined;
}

/** The solution on the cube stays there, at the same move, if it is among the new ones. */
export function keepResults(next: Results) {
  const { index, done } = place.value;
  const shown = results.value?.query === next.query ? results.value.solutions[index] : undefined;
  const found = next.solutions.findIndex(({ moves }) => moves.equals(shown?.moves));
  results.value = next;
  place.value = found < 0 ? { index: 0, done: 0 } : { index: found, done };
}
