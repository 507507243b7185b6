import type { AsyncControl } from "../control.js";
import type { Seed } from "../rng.js";
import { optionValues } from "../value.js";
import type { Player, Side } from "./constants.js";
import { Game } from "./game.js";
import { runner } from "./module.js";

/** The computer's part in a game. */
export interface Opponent {
  readonly player: Player;
  readonly side: Side;
}

/** How a player chooses. */
export interface ChooseOptions {
  /** Only "easy" uses it. */
  seed?: Seed | undefined;
}

/**
 * A player's move for the side to move.
 *
 * It throws if the game is over, or if "classic" cannot play this position.
 */
export function choose(player: Player, game: Game, options?: ChooseOptions): number {
  const [seed] = optionValues(options, "seed");
  return Game.nativeOf(game).choose(player, seed);
}

/** {@link choose} in a worker. An `Rng` moves on when the answer comes. */
export async function chooseAsync(
  player: Player,
  game: Game,
  options?: ChooseOptions & Pick<AsyncControl, "onProgress" | "signal">,
): Promise<number> {
  const [seed] = optionValues(options, "seed", "onProgress", "signal");
  const args = [player, Game.nativeOf(game).record(), options?.seed];
  const control = { onProgress: options?.onProgress, signal: options?.signal };
  type Chosen = { cell: number; seed: BigUint64Array };
  const chosen = await runner.runAsync<Chosen>("bridgitChoose", args, control);
  if (seed instanceof BigUint64Array) seed.set(chosen.seed);
  return chosen.cell;
}
