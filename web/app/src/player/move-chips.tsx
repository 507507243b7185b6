import styles from "./player.module.css";
import type { Player } from "./use-player";

/** Unless a span is given, the moves are listed this many at a time. */
const LISTED_MOVES = 21;

/** The moves from `start` up to `end`, as places in the whole solution. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The moves around the current one, as buttons that go to them. */
export function MoveChips({
  player: { moves, done, goTo },
  span,
}: {
  player: Player;
  span?: Span;
}) {
  const index = Math.max(Math.min(done, moves.length - 1), 0);
  const start = span?.start ?? index - (index % LISTED_MOVES);
  const listed = [...moves.slice(start, span?.end ?? start + LISTED_MOVES)];
  return (
    <div class={styles.moves} role="group" aria-label="Moves">
      {listed.map((move, offset) => (
        <button
          key={offset}
          type="button"
          aria-current={start + offset === done && "step"}
          data-done={start + offset < done || undefined}
          onClick={() => goTo(start + offset)}
        >
          {move}
        </button>
      ))}
    </div>
  );
}
