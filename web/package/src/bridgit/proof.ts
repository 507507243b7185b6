import { optionsOf, plain } from "../value.js";
import type { Board } from "./board.js";
import type { Side } from "./constants.js";
import { wasm } from "./module.js";

/** Why a side wins: two trees of empty cells that share none and join the same piers. */
export class Proof {
  readonly winner: Side;
  /** The cell that the winner takes first, if it is to move. */
  readonly firstMove: number | undefined;
  readonly trees: readonly [readonly number[], readonly number[]];

  /** A proof from elsewhere, such as JSON. Nothing is checked before {@link check}. */
  constructor(fields: Pick<Proof, "winner" | "trees"> & { firstMove?: number | undefined }) {
    const { winner, firstMove, trees } = optionsOf(fields) as typeof fields;
    this.winner = winner;
    this.firstMove = firstMove;
    this.trees = trees;
  }

  /** Throws unless this proves a win on `board`. */
  check(board: Board | string): void {
    wasm.bridgitCheckProof(plain(this), plain(board));
  }

  /** Whether `other` is a proof with the same winner, first move and trees. */
  equals(other: unknown): boolean {
    return other instanceof Proof && JSON.stringify(other) === JSON.stringify(this);
  }
}
