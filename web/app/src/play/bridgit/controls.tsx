import { Eraser, History, Lightbulb, Plus, Redo2, RotateCcw, Undo2 } from "lucide-preact";
import * as bridgit from "puzzle-core/bridgit";
import { confirm } from "../../shell";
import { Button, Caption, Card, IconButton, Progress, Row, Switch } from "../../ui";
import { NumberForm } from "../shared/number-form";
import { Status } from "../shared/status";
import { useFocusAtEnd } from "../shared/use-focus-at-end";
import { clearWins, winsOf } from "./tally";
import type { Analysis } from "./use-analysis";
import type { MatchControls } from "./use-match";

interface CardProps {
  play: MatchControls;
  analysis: Analysis;
}

/** What has happened, and the controls for the next move. */
export function MoveCard(props: CardProps & { onKey: (key: string) => boolean }) {
  const { play, analysis, onKey } = props;
  const { game, settings } = play.match;
  const isOver = play.board.isFinished();
  const againButton = useFocusAtEnd(isOver);
  const { hint } = analysis;
  const { progress, stop } = analysis.task;
  return (
    <Card>
      <Status message={play.message} />
      {play.retry && <Button onClick={play.retry}>Ask the computer again</Button>}
      {isOver && (
        <Button ref={againButton} variant="primary" icon={RotateCcw} onClick={play.again}>
          Play again
        </Button>
      )}
      <Row fill>
        <Button icon={Lightbulb} disabled={isOver} onClick={analysis.askForHint}>
          Hint
        </Button>
        <Button icon={Undo2} disabled={!settings.hasOwnMoves(game)} onClick={play.undo}>
          Undo
        </Button>
        <Button icon={Redo2} disabled={game.undone.length === 0} onClick={play.redo}>
          Redo
        </Button>
      </Row>
      {!isOver && (
        <NumberForm
          label="Cell number"
          action="Take the cell"
          value={play.typed}
          onInput={play.type}
          placeholder={hint?.toString()}
          onSubmit={hint && !play.typed ? () => play.take(hint) : play.takeTyped}
          onKey={onKey}
        />
      )}
      {progress?.total && (
        <Progress
          label="Reviewing the game"
          fraction={progress.done / progress.total}
          onStop={stop}
        />
      )}
    </Card>
  );
}

interface GameCardProps extends CardProps {
  showsNumbers: boolean;
  onShowNumbers: (shows: boolean) => void;
  onNewGame: () => void;
}

/** What the board shows, and the controls for the game as a whole. */
export function GameCard({
  play,
  analysis,
  showsNumbers,
  onShowNumbers,
  onNewGame,
}: GameCardProps) {
  const { settings } = play.match;
  async function clearTally() {
    const text = "The wins against this opponent will be forgotten.";
    if (await confirm({ title: "Clear the tally?", text, action: "Clear" })) clearWins(settings);
  }
  return (
    <Card>
      <div>
        <Switch label="Cell numbers" checked={showsNumbers} onChange={onShowNumbers} />
        <Switch
          label="Winning cells"
          checked={analysis.showsWinning}
          onChange={analysis.toggleWinning}
        />
        <div aria-live="polite">
          {analysis.winningText && <Caption>{analysis.winningText}</Caption>}
        </div>
      </div>
      <Row fill>
        <Button icon={Plus} onClick={onNewGame}>
          New game
        </Button>
        <Button icon={History} onClick={analysis.openReview}>
          Review
        </Button>
        {bridgit.SIDES.some((side) => winsOf(settings, side) > 0) && (
          <IconButton
            variant="secondary"
            icon={Eraser}
            label="Clear the tally"
            onClick={clearTally}
          />
        )}
      </Row>
    </Card>
  );
}
