import type { AsyncControl, Control } from "../control.js";
import { wrongType } from "../errors.js";
import { type GameRecord, isSameRecord } from "../game-record.js";
import { printing, type Worded } from "../message.js";
import type { BridgitGame } from "../generated/bridgit.js";
import { Resident } from "../resident.js";
import { checked, freeze, optionValues, PLAIN, plain } from "../value.js";
import { Board, type BoardOptions } from "./board.js";
import type { Side } from "./constants.js";
import { runner, wasm } from "./module.js";
import { Proof } from "./proof.js";

/** A move that turned a won position into a lost one. It prints as a sentence. */
export interface Blunder extends Worded {
  /** Which move of the game it was, counted from 1 over both sides. */
  readonly number: number;
  readonly side: Side;
  readonly cell: number;
  /** A cell that would have kept the win. */
  readonly winningMove: number;
}

/** A game with undo and redo, which keeps its analysis up to date from move to move. */
export class Game {
  #game: Resident<BridgitGame, GameRecord>;

  /** A game on the empty board, by default of size 5. */
  constructor(size?: number, options?: Pick<BoardOptions, "first">) {
    this.#game = resident({ start: String(new Board(size, options)), played: [], undone: [] });
    freeze(this);
  }

  /** The game after `moves`: cell numbers, or their text. */
  static fromMoves(moves: Iterable<number> | string, options?: BoardOptions): Game {
    const [size, first] = optionValues(options, "size", "first");
    return Game.resume(wasm.boardEmpty(size, first), moves, []);
  }

  /** The game that starts from a position. */
  static fromBoard(start: Board | string): Game {
    return Game.resume(start, [], []);
  }

  /** The game that has this history. */
  static resume(
    start: Board | string,
    played: Iterable<number> | string,
    undone: Iterable<number>,
  ): Game {
    const game = new Game();
    game.#game = resident(plain({ start, played, undone }) as GameRecord).check();
    return game;
  }

  /** @internal */
  static nativeOf(game: Game): BridgitGame {
    if (!(game instanceof Game)) throw wrongType("a game of Bridg-It");
    return game.#game.native;
  }

  /** The position now. */
  get board(): Board {
    return checked(Board, this.#game.native.board());
  }

  /** The position before the first move. */
  get start(): Board {
    return checked(Board, this.#game.native.start());
  }

  /** The moves that stand, first to last. */
  get played(): number[] {
    return [...this.#game.native.played()];
  }

  /** The moves that were taken back, in the order in which they would be redone. */
  get undone(): number[] {
    return [...this.#game.native.undone()];
  }

  /** Claims `cell` for the side to move. An error changes nothing. */
  play(cell: number): void {
    this.#game.native.play(cell);
  }

  /** Takes back the last move, if there is one, and gives its cell. */
  undo(): number | undefined {
    return this.#game.native.undo();
  }

  /** Plays again the move that was last taken back, if there is one, and gives its cell. */
  redo(): number | undefined {
    return this.#game.native.redo();
  }

  /** Who wins with best play, or has won. */
  forcedWinner(): Side {
    return this.#game.native.forcedWinner() as Side;
  }

  /** Every move after which the side to move still wins with best play, ascending. */
  winningMoves(): number[] {
    return [...this.#game.native.winningMoves()];
  }

  /** The move of the "perfect" player, unless the game is over. */
  bestMove(): number | undefined {
    return this.#game.native.bestMove();
  }

  /** The proof that {@link forcedWinner} is right. */
  proof(): Proof {
    return new Proof(this.#game.native.proof());
  }

  /** Each move so far that threw the win away, first to last. It throws if it is cut short. */
  review(control?: Control): Blunder[] {
    return runner.run<Blunder[]>("bridgitReview", [this], control).map(printing);
  }

  /** {@link review} in a worker. */
  async reviewAsync(control?: AsyncControl): Promise<Blunder[]> {
    return (await runner.runAsync<Blunder[]>("bridgitReview", [this], control)).map(printing);
  }

  /** Whether `other` is a game with the same start and the same history. */
  equals(other: unknown): boolean {
    return other instanceof Game && isSameRecord(this.toJSON(), other.toJSON());
  }

  /** The arguments of {@link resume}, by name. */
  toJSON(): GameRecord {
    return this.#game.native.record();
  }

  /** @internal */
  [PLAIN](): GameRecord {
    return this.toJSON();
  }
}

function resident(record: GameRecord): Resident<BridgitGame, GameRecord> {
  return new Resident(
    record,
    (data) => new wasm.BridgitGame(data),
    (game) => game.record(),
  );
}
