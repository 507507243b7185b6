import { Resident } from "../resident.js";
import { checked, freeze, optionValues, plain, TextValue } from "../value.js";
import type { Direction, Side } from "./constants.js";
import { Drawing } from "./drawing.js";
import { wasm } from "./module.js";

/** The empty board that moves are played on. */
export interface BoardOptions {
  /** The default is 5. */
  size?: number | undefined;
  /** The side that starts. The default is "down". */
  first?: Side | undefined;
}

/** A square of the grid, counted from 0 at the top left corner. */
export type Place = readonly [row: number, column: number];

/** What stands on one square of the grid. */
export type Square =
  | { readonly kind: "corner" }
  | { readonly kind: "shore" | "pier"; readonly side: Side }
  | { readonly kind: "cell"; readonly cell: number };

/**
 * A position: who holds each cell, and whose turn it is. Cells count from 1 in reading order.
 *
 * It is immutable, and prints as its text form.
 */
export class Board extends TextValue {
  readonly #board = new Resident(
    String(this),
    (text) => new wasm.BridgitBoard(text),
    () => String(this),
  );

  /** The empty board, by default of size 5. */
  constructor(size?: number, options?: Pick<BoardOptions, "first">) {
    const [first] = optionValues(options, "first");
    super(size, (given) => wasm.boardEmpty(given, first));
    freeze(this);
  }

  /** The position of a text such as "size=3 down=1 across=7 to_move=down". */
  static parse(text: string): Board {
    return checked(Board, wasm.boardText(plain(text)));
  }

  /** The position after `moves`: cell numbers, or their text. */
  static fromMoves(moves: Iterable<number> | string, options?: BoardOptions): Board {
    const [size, first] = optionValues(options, "size", "first");
    return checked(Board, wasm.boardFromMoves(plain(moves), size, first));
  }

  /** The position in which the sides hold these cells. */
  static fromCells(position: {
    down: Iterable<number>;
    across: Iterable<number>;
    toMove: Side;
    size?: number | undefined;
  }): Board {
    const [down, across, toMove, size] = optionValues(position, "down", "across", "toMove", "size");
    return checked(Board, wasm.boardFromCells(down, across, toMove, size));
  }

  /** How many cells the shortest bridge has. */
  get size(): number {
    return this.#board.native.size();
  }

  /** How many cells the board has. */
  get cellCount(): number {
    return this.#board.native.cellCount();
  }

  /** Whose turn it is, or would be if the game were not over. */
  get toMove(): Side {
    return this.#board.native.toMove() as Side;
  }

  /** Who holds `cell`: nobody if it is empty or off the board. */
  owner(cell: number): Side | undefined {
    return this.#board.native.owner(cell) as Side | undefined;
  }

  /** The cells that `side` holds, ascending. */
  cellsOf(side: Side): number[] {
    return [...this.#board.native.cellsOf(side)];
  }

  /** The empty cells, ascending, or none once the game is over. */
  legalMoves(): number[] {
    return [...this.#board.native.legalMoves()];
  }

  /** The side whose bridge is complete. */
  winner(): Side | undefined {
    return this.#board.native.winner() as Side | undefined;
  }

  /** Whether a bridge is complete. */
  isFinished(): boolean {
    return this.winner() !== undefined;
  }

  /** The cells of the winner's shortest bridge, in order from the top or the left. */
  bridge(): number[] | undefined {
    return this.#board.native.bridge();
  }

  /** The position after the side to move claims `cell`. */
  play(cell: number): Board {
    return checked(Board, this.#board.native.play(cell));
  }

  /** How many squares each side of the grid has, shores included. */
  get gridWidth(): number {
    return this.#board.native.gridWidth();
  }

  /** What stands at this place, if it is on the grid. */
  square(row: number, column: number): Square | undefined {
    return this.#board.native.square(row, column);
  }

  /** The place of `cell`, if it is on the board. */
  place(cell: number): Place | undefined {
    return this.#board.native.place(cell);
  }

  /** The places of the two piers, or pieces of shore, that `cell` joins for `side`. */
  joins(cell: number, side: Side): readonly [Place, Place] | undefined {
    return this.#board.native.joins(cell, side);
  }

  /** The cell that a cursor reaches from `cell`, unless that is off the board. */
  neighbour(cell: number, direction: Direction): number | undefined {
    return this.#board.native.neighbour(cell, direction);
  }

  /** The reply to `cell` in the classic pairing strategy, for a `side` that opened with cell 1. */
  partner(cell: number, side: Side): number | undefined {
    return this.#board.native.partner(cell, side);
  }

  /** A picture of it, in which the empty cells may show their numbers. */
  draw(options?: { numbers?: boolean | undefined }): Drawing {
    const [numbers] = optionValues(options, "numbers");
    return new Drawing(this.#board.native.draw(numbers));
  }
}
