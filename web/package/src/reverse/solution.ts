import { printing } from "../message.js";
import type { Reason } from "./hint.js";

export type SolutionFields = Pick<
  Solution,
  "flips" | "lowerBound" | "optimal" | "reasons" | "nodes"
>;

/** Flips that sort a stack. It prints, counts and iterates as them. */
export class Solution {
  /** How many numbers to reverse, for each move in turn. */
  readonly flips: readonly number[];
  /** No solution is shorter than this. */
  readonly lowerBound: number;
  /** Whether it is proved that no solution is shorter. */
  readonly optimal: boolean;
  /** The reason for each flip of the heuristic or the algorithmic strategy. */
  readonly reasons: readonly Reason[];
  /** The work that was spent. */
  readonly nodes: number;

  /** @internal */
  constructor(fields: SolutionFields) {
    this.flips = fields.flips;
    this.lowerBound = fields.lowerBound;
    this.optimal = fields.optimal;
    this.reasons = fields.reasons.map(printing);
    this.nodes = fields.nodes;
  }

  /** How many flips there are. */
  get length(): number {
    return this.flips.length;
  }

  /** Whether `other` is a solution whose fields are all the same. */
  equals(other: unknown): boolean {
    return other instanceof Solution && JSON.stringify(other) === JSON.stringify(this);
  }

  toString(): string {
    return this.flips.join(" ");
  }

  [Symbol.iterator](): IterableIterator<number> {
    return this.flips.values();
  }
}
