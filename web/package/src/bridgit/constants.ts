import constants from "../generated/bridgit-constants.js";
import { wasm } from "./module.js";

/** The size of the smallest board. */
export const MIN_SIZE: number = constants.minSize;
/** The size of the largest board. */
export const MAX_SIZE: number = constants.maxSize;

/** Both sides. */
export const SIDES = ["down", "across"] as const;

/** `down` joins top to bottom, and usually moves first. `across` joins left to right. */
export type Side = (typeof SIDES)[number];

/** The other side. */
export function opponentOf(side: Side): Side {
  return wasm.sideOpponent(side) as Side;
}

/** Every {@link Direction}. */
export const DIRECTIONS = ["up", "down", "left", "right"] as const;

/** A direction in which a cursor moves. */
export type Direction = (typeof DIRECTIONS)[number];

/** Every {@link Player}. */
export const PLAYERS = ["classic", "perfect", "shannon", "easy"] as const;

/**
 * A computer player.
 *
 * - `classic`: Gross's pairing strategy. It must start, and cannot be beaten.
 * - `perfect`: wins any position that can be won.
 * - `shannon`: Shannon's resistor network. It is strong, but can throw a win away.
 * - `easy`: takes a win and blocks a loss, and is otherwise partly random.
 */
export type Player = (typeof PLAYERS)[number];
