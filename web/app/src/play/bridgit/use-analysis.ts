import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import * as bridgit from "puzzle-core/bridgit";
import { useTask } from "../../shell";
import { clamp } from "../shared/numbers";
import { type Match, match } from "./match";
import type { MatchControls } from "./use-match";
import { winningCells } from "./wording";

/** One mistake of a game, with the position before it. */
export interface Review {
  readonly blunders: readonly bridgit.Blunder[];
  readonly index: number;
  readonly blunder: bridgit.Blunder;
  readonly board: bridgit.Board;
}

/** The hint, the winning cells and the review. Each belongs to one position, and goes with it. */
export function useAnalysis({ match: current, board, isWaiting, say, setCursor }: MatchControls) {
  const { game, settings } = current;
  const task = useTask();
  const [found, setFound] = useState<{ of: Match; hint?: number; review?: Review }>();
  const [showsWinning, setShowsWinning] = useState(false);
  const { hint, review } = found?.of === current ? found : { hint: undefined, review: undefined };
  const canAdvise = !isWaiting && !board.isFinished();
  const winning = useMemo(
    () => (showsWinning && canAdvise ? game.winningMoves() : undefined),
    [current, showsWinning],
  );
  useLayoutEffect(() => task.stop, [current]);

  function show(blunders: readonly bridgit.Blunder[], index: number) {
    const blunder = blunders[index];
    if (!blunder) return;
    const before = bridgit.Game.resume(game.start, game.played.slice(0, blunder.number - 1), []);
    setFound({ of: current, review: { blunders, index, blunder, board: before.board } });
    setCursor({ at: blunder.cell });
  }

  return {
    task,
    hint,
    review,
    canAdvise,
    showsWinning,
    winning,
    winningText: winning && winningCells(winning),
    toggleWinning: () => setShowsWinning(!showsWinning),
    async askForHint() {
      if (!canAdvise) return;
      const cell = await task.run((control) => bridgit.chooseAsync("perfect", game, control));
      if (cell === undefined || match.peek() !== current) return;
      const outlook =
        game.forcedWinner() === board.toMove
          ? "keeps the win"
          : "is the best try, but no cell wins against best play";
      setFound({ of: current, hint: cell });
      setCursor({ at: cell });
      say({ text: `Hint: cell ${cell} ${outlook}.` });
    },
    /** Opens at the last mistake, which is the one that decided the game. */
    async openReview() {
      if (isWaiting) return;
      const blunders = await task.run((control) => game.reviewAsync(control));
      if (!blunders || match.peek() !== current) return;
      if (blunders.length > 0) return show(blunders, blunders.length - 1);
      const winner = settings.names[game.forcedWinner()];
      say({ text: `No move threw a win away: the game was won for ${winner} from the start.` });
    },
    moveReview(by: number) {
      if (review) show(review.blunders, clamp(review.index + by, 0, review.blunders.length - 1));
    },
    closeReview() {
      setFound(undefined);
      setCursor((cursor) => ({ ...cursor, takesFocus: true }));
    },
  };
}

export type Analysis = ReturnType<typeof useAnalysis>;
