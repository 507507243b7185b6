import { ChevronLeft, ChevronRight, PartyPopper, Pause, Play, SkipBack } from "lucide-preact";
import { sol } from "puzzle-core/cube";
import { Button, Caption, Card, IconButton } from "../ui";
import styles from "./player.module.css";
import type { Player } from "./use-player";

/** The move to make now, and the buttons that go through the solution, up to `ending`. */
export function MoveCard({ player, ending }: { player: Player; ending: string }) {
  const { moves, done, isPlaying, arrival, goTo, toggle } = player;
  const move = moves.at(done);
  return (
    <Card>
      <div class={styles.move} aria-live="polite" aria-atomic>
        <span class={styles.symbol} data-solved={move === undefined || undefined}>
          {move ?? <PartyPopper size={30} aria-hidden />}
        </span>
        <div>
          <Caption>{move ? `Move ${done + 1} of ${moves.length}` : "No moves are left"}</Caption>
          <h2>{move ? sol.describe(move) : ending}</h2>
        </div>
      </div>
      <div class={styles.buttons}>
        <IconButton
          variant="secondary"
          icon={SkipBack}
          label="Back to the start"
          disabled={done === 0}
          onClick={() => goTo(0)}
        />
        <IconButton
          variant="secondary"
          icon={ChevronLeft}
          label="Previous move"
          disabled={done === 0}
          onClick={() => goTo(done - 1)}
        />
        <IconButton
          variant="secondary"
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? "Pause" : "Play"}
          disabled={!move}
          onClick={toggle}
        />
        <Button variant="primary" disabled={!move} onClick={() => goTo(done + 1)}>
          Next move <ChevronRight size={18} aria-hidden />
        </Button>
      </div>
      {arrival?.isBack && (
        <p class={styles.undo} role="status">
          If you had made it, take it back: {sol.describe(arrival.move).toLowerCase()}.
        </p>
      )}
      {move && (
        <Caption>
          Clockwise is as if you looked straight at that face. “Half” is a half turn, either way.
        </Caption>
      )}
    </Card>
  );
}
