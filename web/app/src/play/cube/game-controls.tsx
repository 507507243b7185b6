import { Lightbulb, RotateCcw, Shuffle, Wand } from "lucide-preact";
import { sol } from "puzzle-core/cube";
import { count } from "../../solve/words";
import { Button, Caption, IconButton, Progress, Row } from "../../ui";
import type { Play } from "./play";
import styles from "./play.module.css";
import type { Actions } from "./use-actions";

/** Scramble, hint and reset, and the hint once it is asked for. */
export function GameControls({ play, actions }: { play: Play; actions: Actions }) {
  const { nextMove, solution } = actions;
  const { isSolved } = play;
  return (
    <>
      <Row class={styles.commands}>
        <Button
          variant={isSolved ? "primary" : "secondary"}
          icon={Shuffle}
          onClick={() => actions.scramble()}
        >
          Scramble
        </Button>
        <HintButton actions={actions} label="Hint" disabled={isSolved} />
        <IconButton variant="secondary" icon={RotateCcw} label="Reset" onClick={actions.reset} />
      </Row>
      <div class={styles.hint}>
        <div aria-live="polite" aria-atomic>
          {nextMove && solution && (
            <NextMove
              move={nextMove}
              note={`Solved in ${count(solution.length, "move")} from here.`}
            />
          )}
        </div>
        {actions.isBusy && !nextMove && <Progress label="Thinking" />}
        {!actions.isBusy && !nextMove && (
          <Caption>
            Drag a layer to turn it, or use the buttons. Drag beside the cube to look around.
          </Caption>
        )}
      </div>
    </>
  );
}

/** Asks for a hint and, once that names a move, makes it. */
export function HintButton(props: { actions: Actions; label: string; disabled: boolean }) {
  const { nextMove, hint, turn } = props.actions;
  return (
    <Button
      variant={props.disabled ? "secondary" : "primary"}
      icon={nextMove ? Wand : Lightbulb}
      disabled={props.disabled}
      onClick={nextMove ? () => turn(nextMove) : hint}
    >
      {nextMove ? `Make ${nextMove}` : props.label}
    </Button>
  );
}

export function NextMove({ move, note }: { move: string; note: string }) {
  return (
    <div class={styles.nextMove}>
      <b>{move}</b>
      <div>
        <p>{sol.describe(move)}.</p>
        <Caption>{note}</Caption>
      </div>
    </div>
  );
}
