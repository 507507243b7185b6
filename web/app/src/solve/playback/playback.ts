/** A solution, and how far it has been followed. */
import { PuzzleError } from "puzzle-core/common";
import { Game, Moves, type Stickers } from "puzzle-core/cube";

/** `file` stands for moves that came from elsewhere. */
const METHODS = ["short", "beginner", "cfop", "file"] as const;

export interface Playback {
  readonly method: (typeof METHODS)[number];
  readonly moves: Moves;
  /** How many of the moves have been made. */
  readonly done: number;
}

export function solves(moves: Moves, stickers: Stickers): boolean {
  try {
    return new Game(stickers).cube.apply(moves).isSolved();
  } catch (error) {
    if (error instanceof PuzzleError) return false;
    throw error;
  }
}

/** The playback that a link or the store has for these stickers, if it has one. */
export function readPlayback(fields: URLSearchParams, stickers: Stickers): Playback | undefined {
  if (!["method", "moves", "done"].some((name) => fields.has(name))) return undefined;
  const method = METHODS.find((method) => method === (fields.get("method") ?? "file"));
  if (!method) throw new Error(`the method must be one of ${METHODS.join(", ")}`);
  if (stickers.size === 2 && hasStages(method)) throw new Error(`${method} is for the 3×3×3`);
  const text = fields.get("moves");
  if (text === null) throw new Error("it has no moves");
  const moves = new Moves(text, { size: stickers.size });
  if (!solves(moves, stickers.checked())) throw new Error("its moves do not solve its cube");
  const done = fields.get("done") ?? "0";
  if (!/^\d+$/.test(done) || Number(done) > moves.length) {
    throw new Error(`“done” must be a number from 0 to ${moves.length}`);
  }
  return { method, moves, done: Number(done) };
}

export function hasStages(method: Playback["method"]): method is "beginner" | "cfop" {
  return method === "beginner" || method === "cfop";
}
