import type { Motion } from "../geometry";
import type { Picture } from "../picture";

/** Milliseconds for a quarter turn when none is waiting. */
const QUARTER_TURN_TIME = 260;
/** With more turns than this waiting, the oldest are skipped. */
const MAX_WAITING = 4;

interface Turn {
  /** The cube after the turn. */
  readonly picture: Picture;
  /** What is left to turn when the animation starts. */
  readonly motion: Motion;
  /** From 0 to 1. */
  progress: number;
}

/** The turns that are still to be shown. The more there are, the faster they go. */
export class TurnQueue {
  #turns: Turn[] = [];

  get isEmpty() {
    return this.#turns.length === 0;
  }

  push(picture: Picture, motion: Motion) {
    this.#turns = [...this.#turns.slice(-MAX_WAITING), { picture, motion, progress: 0 }];
  }

  clear() {
    this.#turns = [];
  }

  /** Moves time on, and gives what to draw, unless all the turns are over. */
  advance(milliseconds: number): { picture: Picture; twist: Motion } | undefined {
    const [first] = this.#turns;
    if (first) {
      const time = QUARTER_TURN_TIME * Math.sqrt(Math.abs(first.motion.quarterTurns));
      first.progress += (milliseconds * this.#turns.length) / Math.max(time, 1);
      if (first.progress >= 1) this.#turns.shift();
    }

    const [turn] = this.#turns;
    if (!turn) return undefined;
    const left = (1 + Math.cos(Math.PI * turn.progress)) / 2;
    const twist = { ...turn.motion, quarterTurns: -turn.motion.quarterTurns * left };
    return { picture: turn.picture, twist };
  }
}
