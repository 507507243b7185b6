import { PartyPopper, Redo2, Undo2 } from "lucide-preact";
import { COLOURS } from "puzzle-core/cube";
import { CubeView } from "../../cube-view/cube-view";
import { paintOf } from "../../cube-view/paint";
import { count } from "../../solve/words";
import { IconButton, Stage } from "../../ui";
import styles from "./cube-stage.module.css";
import type { Play } from "./play";
import type { Actions } from "./use-actions";

const LISTED_MOVES = 12;
const CONFETTI = 36;

/** The cube, with the last moves above it and undo and redo under it. */
export function CubeStage({ play, actions }: { play: Play; actions: Actions }) {
  const { stickers, size, played, undone } = play;
  const moves = count(played.length, "move");
  const { isWon } = play;

  return (
    <Stage class={styles.stage}>
      <CubeView
        stickers={stickers}
        move={play.arrival}
        arrow={actions.nextMove}
        marked={play.lesson?.engine.lit}
        onTurn={actions.turn}
        label={`The ${size}x${size}x${size} cube`}
      />
      {isWon && play.arrival && <Confetti />}
      <div class={styles.top}>
        <div role="status">
          {isWon && (
            <p class={styles.solved}>
              <PartyPopper size={18} aria-hidden /> Solved in {moves}
            </p>
          )}
        </div>
        {!isWon && played.length > 0 && (
          <p class={styles.history}>
            <b>{moves}</b> <span>{played.slice(-LISTED_MOVES).join(" ")}</span>
          </p>
        )}
      </div>
      <div class={styles.corner}>
        <IconButton
          variant="secondary"
          icon={Undo2}
          label="Undo"
          disabled={played.length === 0}
          onClick={actions.undo}
        />
        <IconButton
          variant="secondary"
          icon={Redo2}
          label="Redo"
          disabled={undone.length === 0}
          onClick={actions.redo}
        />
      </div>
    </Stage>
  );
}

function Confetti() {
  return (
    <div class={styles.confetti} aria-hidden>
      {Array.from({ length: CONFETTI }, (_, index) => {
        const letter = COLOURS[index % COLOURS.length]?.charAt(0).toUpperCase();
        const style = {
          "--index": index,
          "--reach": (index * 7) % 11,
          background: paintOf(letter).fill,
        };
        return <i key={index} style={style} />;
      })}
    </div>
  );
}
