import { Flag, Lightbulb, Redo2, RotateCcw, Ruler, Shuffle, Undo2 } from "lucide-preact";
import { Button, Caption, Card, Figures, Panel, Row } from "../../ui";
import { NumberForm } from "../shared/number-form";
import { Status } from "../shared/status";
import { useFocusAtEnd } from "../shared/use-focus-at-end";
import { isOver } from "./round";
import { Scoreboard } from "./scoreboard";
import type { RoundControls } from "./use-round";

/** How many of the latest flips are listed. */
const MAX_LISTED = 24;

interface ControlsProps {
  play: RoundControls;
  onKey: (key: string) => boolean;
  onResize: () => void;
}

export function Controls({ play, onKey, onResize }: ControlsProps) {
  const { game } = play.round;
  const { played, undone } = game;
  const over = isOver(play.round);
  const dealButton = useFocusAtEnd(over);
  return (
    <Panel>
      <Card>
        <Status message={play.message} />
        {over && (
          <>
            <Scoreboard dealt={game.start} moves={game.isWon() ? played.length : undefined} />
            <Row fill>
              <Button ref={dealButton} variant="primary" icon={Shuffle} onClick={play.deal}>
                Play again
              </Button>
              <Button icon={RotateCcw} onClick={play.retry}>
                Same deal
              </Button>
            </Row>
          </>
        )}
        <Row fill>
          <Button icon={Lightbulb} disabled={over} onClick={play.hint}>
            Hint
          </Button>
          <Button icon={Undo2} disabled={played.length === 0} onClick={play.undo}>
            Undo
          </Button>
          <Button icon={Redo2} disabled={undone.length === 0} onClick={play.redo}>
            Redo
          </Button>
        </Row>
        {!over && (
          <NumberForm
            label="How many to reverse"
            action="Reverse"
            value={play.typed}
            onInput={play.type}
            onSubmit={play.flipTyped}
            onKey={onKey}
          />
        )}
      </Card>
      <Card>
        {!over && (
          <Figures
            items={[
              { label: "Moves", value: played.length },
              { label: "Numbers", value: play.size },
            ]}
          />
        )}
        {played.length > 0 && (
          <Caption>
            Your flips: {played.length > MAX_LISTED && "… "}
            {played.slice(-MAX_LISTED).join(", ")}
          </Caption>
        )}
        <Row fill>
          {!over && (
            <>
              <Button icon={Shuffle} onClick={play.deal}>
                New deal
              </Button>
              <Button icon={Flag} onClick={play.giveUp}>
                Give up
              </Button>
            </>
          )}
          <Button icon={Ruler} onClick={onResize}>
            Change the size
          </Button>
        </Row>
      </Card>
    </Panel>
  );
}
