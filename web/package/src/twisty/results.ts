import type { State } from "./state.js";

/** Prints and iterates as its moves. */
abstract class MoveList {
  readonly moves: readonly string[];

  protected constructor(moves: readonly string[]) {
    this.moves = moves;
  }

  /** Whether `other` is of the same class, with the same fields. */
  equals(other: unknown): boolean {
    return other instanceof this.constructor && JSON.stringify(other) === JSON.stringify(this);
  }

  toString(): string {
    return this.moves.join(" ");
  }

  [Symbol.iterator](): IterableIterator<string> {
    return this.moves.values();
  }
}

export type SolutionFields = Pick<
  Solution,
  "moves" | "length" | "lowerBound" | "optimal" | "cutShort"
>;

/** Moves that solve a state. It prints and iterates as them. */
export class Solution extends MoveList {
  /** Its length in the metric. `moves.length` counts the moves. */
  readonly length: number;
  /** No solution is shorter than this. */
  readonly lowerBound: number;
  /** Whether it is proved that no solution is shorter. */
  readonly optimal: boolean;
  /** Whether the search ran out of budget, or was stopped, before it had all that it wanted. */
  readonly cutShort: boolean;

  /** @internal */
  constructor(fields: SolutionFields) {
    super(fields.moves);
    this.length = fields.length;
    this.lowerBound = fields.lowerBound;
    this.optimal = fields.optimal;
    this.cutShort = fields.cutShort;
  }
}

/** A random state, and moves that make it from the solved one. It prints and iterates as them. */
export class Scramble extends MoveList {
  readonly state: State;

  /** @internal */
  constructor(moves: readonly string[], state: State) {
    super(moves);
    this.state = state;
  }

  /** How many moves there are. */
  get length(): number {
    return this.moves.length;
  }
}

/** The number of states at each distance from solved. */
export interface Counts {
  readonly counts: readonly number[];
  /** Their sum. */
  readonly total: number;
  /** Whether these are all the states. If not, the memory or the time ran out. */
  readonly complete: boolean;
}
