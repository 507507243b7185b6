import { useEffect, useMemo, useState } from "preact/hooks";
import * as bridgit from "puzzle-core/bridgit";
import { PuzzleError } from "puzzle-core/common";
import { errorText, showError, showMessage, useTask } from "../../shell";
import { readNumber } from "../shared/numbers";
import type { Message } from "../shared/status";
import type { Cursor } from "../shared/use-cursor";
import { type Match, match, mayReplace, newMatch, playable } from "./match";
import { countWin } from "./tally";
import { standing } from "./wording";

/** The match, the computer's replies, and the moves that a player can make. */
export function useMatch() {
  const current = match.value;
  const { game, settings } = current;
  const board = useMemo(() => game.board, [current]);
  const [typed, setTyped] = useState("");
  const [cursor, setCursor] = useState(middleOf(board));
  const [said, setSaid] = useState<Message & { of: Match }>();
  const say = (message: Message) => setSaid({ ...message, of: match.peek() });
  const isWaiting = settings.isComputersTurn(game);
  const hasFailed = useReplies(current);

  function take(cell: () => number) {
    if (isWaiting || board.isFinished()) return;
    setTyped("");
    try {
      const at = cell();
      play(current, at, []);
      setCursor({ at });
    } catch (error) {
      say({ tone: "error", text: errorText(error) });
    }
  }

  function step(at: number | undefined, verb: string) {
    if (at === undefined) return;
    update({ ...current, fresh: [] });
    setCursor({ at });
    if (!game.board.isFinished()) say({ text: `${verb} cell ${at}.` });
  }

  function begin(next: Match) {
    match.value = next;
    setTyped("");
    setCursor(middleOf(next.game.start));
  }

  return {
    match: current,
    board,
    typed,
    // For one drawing after a change of size, the cursor is still that of the last board.
    cursor: cursor.at <= board.cellCount ? cursor : middleOf(board),
    isWaiting,
    message: said?.of === current ? said : standing(settings, board, current.fresh),
    /** Asks the computer again, after its worker has failed. */
    retry: hasFailed ? () => (match.value = { ...current }) : undefined,
    say,
    setCursor,
    begin,
    async open(next: Match, action: string) {
      if (await mayReplace(next, action)) begin(next);
    },
    again: () => begin(newMatch(playable(settings))),
    type(text: string) {
      setTyped(text);
      const at = /^\d{1,9}$/.test(text) ? Number(text) : 0;
      if (board.place(at)) setCursor({ at });
    },
    take: (cell: number) => take(() => cell),
    takeTyped: () => take(() => readNumber(typed, "the cell")),
    moveCursor(direction: bridgit.Direction) {
      setTyped("");
      setCursor(({ at }) => ({ at: board.neighbour(at, direction) ?? at, takesFocus: true }));
    },
    undo: () => step(settings.undoRound(game), "Took back"),
    redo: () => step(settings.redoRound(game), "Played again"),
  };
}

export type MatchControls = ReturnType<typeof useMatch>;

/** Makes the computer's move whenever it is due, and gives whether that has failed. */
function useReplies(current: Match): boolean {
  const task = useTask();
  const [failed, setFailed] = useState<Match>();
  useEffect(() => {
    const { game, settings } = current;
    const { opponent } = settings;
    if (!opponent || !settings.isComputersTurn(game)) return task.stop();
    void task
      .run((control) => bridgit.chooseAsync(opponent.player, game, control), recover)
      .then((cell) => {
        if (cell !== undefined && match.peek() === current) play(current, cell, current.fresh);
      });

    function recover(error: unknown) {
      if (match.peek() !== current) return;
      if (error instanceof PuzzleError && error.kind === "off_strategy") {
        match.value = { ...current, settings: settings.with({ against: "perfect" }) };
        showMessage("Classic cannot play this position, so Perfect takes over.");
      } else {
        setFailed(current);
        showError(error, "The computer could not move");
      }
    }
  }, [current]);
  return failed === current;
}

function play(current: Match, cell: number, before: readonly number[] = []): void {
  current.game.play(cell);
  update({ ...current, fresh: [...before, cell] });
}

function update(next: Match): void {
  const winner = next.counted ? undefined : next.game.board.winner();
  if (winner) countWin(next.settings, winner);
  match.value = winner ? { ...next, counted: true } : next;
}

function middleOf(board: bridgit.Board): Cursor {
  return { at: Math.ceil(board.cellCount / 2), isUnmoved: true };
}
