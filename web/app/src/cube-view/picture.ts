import type { Motion } from "./geometry";

/** All that is drawn of a cube at rest. */
export interface Picture {
  readonly size: number;
  /** The symbol of each sticker. */
  readonly symbols: readonly string[];
  readonly marked: readonly number[];
  readonly letters: boolean;
  readonly arrow: Motion | undefined;
}
