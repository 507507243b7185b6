/** For an interface that draws a cube and its moves. */

import { checked, plain } from "../value.js";
import type { Face, Size } from "./constants.js";
import { wasm } from "./module.js";
import type { MovesLike } from "./moves.js";
import { Stickers } from "./stickers.js";

/** A move as something to draw. */
export interface Motion {
  /** The face from which it is seen. */
  readonly face: Face;
  /** The layers that turn, counted from 0 at that face. */
  readonly layers: readonly number[];
  /** How far they turn clockwise: 1, 2 or -1. */
  readonly quarterTurns: number;
}

/** What one move does to a cube of `size`. */
export function motion(move: string, size: Size = 3): Motion {
  return wasm.animationMotion(move, size);
}

/** The move that makes `motion`, which may be seen from either end. */
export function moveOf(motion: Motion, size: Size = 3): string {
  return wasm.animationMoveOf(plain(motion), size);
}

/** The same symbols, where `moves` take them on a real cube. They need not be a cube's. */
export function after(stickers: Stickers | string, moves: MovesLike): Stickers {
  return checked(Stickers, wasm.animationAfter(plain(stickers), plain(moves)));
}
