import constants from "../generated/cube-constants.js";
import type { Feedback } from "./lesson.js";

/** A face. */
export type Face = "U" | "R" | "F" | "D" | "L" | "B";

/** The colour of a sticker. */
export type Colour = "white" | "red" | "green" | "yellow" | "orange" | "blue";

/** The width of a cube. */
export type Size = 2 | 3;

/**
 * A way to count moves. In "htm" any turn of a face counts 1, in "qtm" a half turn counts 2, and in
 * "stm" a turn of a slice counts 1. The axial ones count opposite faces together.
 */
export type Metric = "htm" | "qtm" | "stm" | "axial" | "axial-qtm";

/** Few moves, or a method in stages. "layers" never turns the whole cube. */
export type Method = "short" | "layers" | "beginner" | "cfop";

/** The faces, in the order of the sticker string. */
export const FACES: readonly Face[] = Object.freeze(constants.FACES);
/** The six colours. */
export const COLOURS: readonly Colour[] = Object.freeze(constants.COLOURS);
/** A sentence for the player, for each feedback of a lesson. That of "continue" is empty. */
export const FEEDBACK_MESSAGES: Readonly<Record<Feedback, string>> = constants.FEEDBACK_MESSAGES;
/** The bytes that optimal search takes at most, unless it is given `memory`. */
export const DEFAULT_OPTIMAL_MEMORY: number = constants.DEFAULT_OPTIMAL_MEMORY;
/** The most solutions that one search gives. */
export const MAX_COUNT: number = constants.MAX_COUNT;
/** The most moves that a text may come to, with its repeats written out. */
export const MAX_MOVES: number = constants.MAX_MOVES;
/** The deepest that brackets may nest in a text of moves. */
export const MAX_NESTING: number = constants.MAX_NESTING;
/** The most unknown stickers with which repairs are still sought. */
export const MAX_UNKNOWNS_TO_REPAIR: number = constants.MAX_UNKNOWNS_TO_REPAIR;
