import { type GameRecord, isSameRecord } from "../game-record.js";
import type { ReverseGame } from "../generated/reverse.js";
import { Resident } from "../resident.js";
import type { Seed } from "../rng.js";
import { checked, freeze, PLAIN, plain } from "../value.js";
import type { Hint } from "./hint.js";
import { wasm } from "./module.js";
import { Stack, type StackLike } from "./stack.js";

/** One round of REVERSE, with undo and redo. */
export class Game {
  #game: Resident<ReverseGame, GameRecord>;

  /** A game that starts from a stack. */
  constructor(start: StackLike) {
    this.#game = resident({ start: String(new Stack(start)), played: [], undone: [] });
    freeze(this);
  }

  /** A game on {@link Stack.random}. */
  static deal(size?: number, options?: { seed?: Seed | undefined }): Game {
    return new Game(Stack.random(size, options));
  }

  /** The game that has this history. */
  static resume(start: StackLike, played: Iterable<number>, undone: Iterable<number>): Game {
    const game = new Game(start);
    game.#game = resident(plain({ start: game.start, played, undone }) as GameRecord).check();
    return game;
  }

  /**
   * The game of a record that WebAssembly has checked. Its flips are made again only when needed.
   *
   * @internal
   */
  static ofChecked(record: GameRecord): Game {
    const game = new Game(record.start);
    game.#game = resident(record);
    return game;
  }

  /** The stack that the game began with. */
  get start(): Stack {
    return checked(Stack, this.#game.native.start());
  }

  /** The stack as it is now. */
  get stack(): Stack {
    return checked(Stack, this.#game.native.stack());
  }

  /** The flips that stand, first to last. */
  get played(): number[] {
    return [...this.#game.native.played()];
  }

  /** The flips that were taken back, in the order in which they would be redone. */
  get undone(): number[] {
    return [...this.#game.native.undone()];
  }

  /** How many flips stand. */
  get moveCount(): number {
    return this.#game.native.moveCount();
  }

  /** Whether the stack is sorted. */
  isWon(): boolean {
    return this.#game.native.isWon();
  }

  /** Reverses the first `count` numbers. An error changes nothing, and costs no move. */
  flip(count: number): void {
    this.#game.native.flip(count);
  }

  /** Takes back the last flip, if there is one, and gives it. */
  undo(): number | undefined {
    return this.#game.native.undo();
  }

  /** Makes the flip that was last taken back, if there is one, and gives it. */
  redo(): number | undefined {
    return this.#game.native.redo();
  }

  /** The flip that the rules of thumb would make, unless the game is won. */
  hint(): Hint | undefined {
    return this.stack.hint();
  }

  /** Whether `other` is a game with the same start and the same history. */
  equals(other: unknown): boolean {
    return other instanceof Game && isSameRecord(this.toJSON(), other.toJSON());
  }

  /** The arguments of {@link resume}, by name. */
  toJSON(): GameRecord {
    const { start, played, undone } = this.#game.data;
    return { start, played: [...played], undone: [...undone] };
  }

  /** @internal */
  [PLAIN](): GameRecord {
    return this.toJSON();
  }
}

function resident(record: GameRecord): Resident<ReverseGame, GameRecord> {
  return new Resident(
    record,
    (data) => new wasm.ReverseGame(data),
    (game) => game.record(),
  );
}
