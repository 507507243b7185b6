import { useState } from "preact/hooks";
import * as reverse from "puzzle-core/reverse";
import { errorText } from "../../shell";
import { clamp, countMoves, readNumber } from "../shared/numbers";
import type { Message } from "../shared/status";
import type { Cursor } from "../shared/use-cursor";
import { isOver, mayReplace, type Round, round } from "./round";

/** A message lists a stack up to this size, for those who cannot see it. */
const MAX_SPOKEN = 20;

/** The round, and all that a player can do with it. */
export function useRound() {
  const current = round.value;
  const { game } = current;
  const [typed, setTyped] = useState("");
  const [cursor, setCursor] = useState<Cursor>({ at: 1 });
  const [message, setMessage] = useState<Message>();
  const { size } = game.start;

  function update(next: Round, text?: string) {
    round.value = next;
    setTyped("");
    setMessage(text && !isOver(next) ? { text } : undefined);
  }

  function flipped(count: number | undefined, verb: string) {
    if (count === undefined) return;
    const order = size <= MAX_SPOKEN ? ` The order is ${game.stack.numbers.join(", ")}.` : "";
    update({ game, flipped: count }, `${verb} ${count}.${order}`);
  }

  function flip(count: () => number) {
    if (isOver(current)) return;
    try {
      const chosen = count();
      if (chosen === 0) return giveUp();
      game.flip(chosen);
      flipped(chosen, "Reversed");
    } catch (error) {
      setTyped("");
      setMessage({ tone: "error", text: `${errorText(error)} That costs no move.` });
    }
  }

  function giveUp() {
    if (!isOver(current)) update({ game, gaveUp: true });
  }

  function point(at: number, takesFocus = false) {
    setTyped(String(at));
    setCursor({ at, takesFocus });
  }

  async function begin(next: reverse.Game, action: string) {
    if (!(await mayReplace(next, action))) return;
    update({ game: next });
    setCursor({ at: 1 });
  }

  const countOf = (text: string) => (/^\d+$/.test(text) && Number(text) <= size ? Number(text) : 0);

  return {
    round: current,
    size,
    typed,
    cursor,
    /** How many numbers are marked to be reversed, or 0. */
    chosen: countOf(typed),
    message: message ?? standing(current),
    begin,
    giveUp,
    type(text: string) {
      setTyped(text);
      if (countOf(text)) setCursor({ at: countOf(text) });
    },
    flip(count: number) {
      setCursor({ at: count });
      flip(() => count);
    },
    flipTyped: () => flip(() => readNumber(typed, "how many to reverse")),
    movePointer(by: number) {
      if (!isOver(current)) point(clamp(cursor.at + by, 1, size), true);
    },
    hint() {
      const hint = isOver(current) ? undefined : game.hint();
      if (!hint) return;
      point(hint.flip);
      setMessage({ text: `Hint: ${hint}.` });
    },
    undo: () => flipped(game.undo(), "Took back the flip of"),
    redo: () => flipped(game.redo(), "Reversed"),
    /** A stack of one number can be opened, but not dealt. */
    deal: () => begin(reverse.Game.deal(Math.max(2, size)), "Deal again"),
    retry: () => begin(new reverse.Game(game.start), "Start again"),
  };
}

export type RoundControls = ReturnType<typeof useRound>;

function standing({ game, gaveUp }: Round): Message {
  if (game.isWon()) return { tone: "success", text: `You won in ${countMoves(game.moveCount)}!` };
  if (gaveUp) return { tone: "warning", text: "You gave up this round." };
  return { text: "Choose a bar to reverse the numbers from the left up to it." };
}
