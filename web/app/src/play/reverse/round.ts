import * as reverse from "puzzle-core/reverse";
import { confirm, storedSignal } from "../../shell";
import { numbersField, readNumbers } from "../shared/numbers";

export interface Round {
  readonly game: reverse.Game;
  readonly gaveUp?: boolean;
  /** The flip that has just been made or taken back, for the animation. */
  readonly flipped?: number;
}

/** Opening a round makes every flip again, which for more would hold the page up. */
const MAX_FLIPS = 50_000;

export const round = storedSignal<Round>("reverse", {
  initial: () => ({ game: reverse.Game.deal() }),
  write: ({ game, gaveUp }) => JSON.stringify({ ...game.toJSON(), gaveUp }),
  read(text) {
    const { start, played, undone, gaveUp } = JSON.parse(text);
    return { game: reverse.Game.resume(start, played, undone), gaveUp: gaveUp === true };
  },
});

// The first deal is kept too, though no move has been made.
round.value = { ...round.peek() };

export function isOver({ game, gaveUp }: Round): boolean {
  return gaveUp === true || game.isWon();
}

/** Whether `game` may take the place of the round, which asks if moves would be lost. */
export async function mayReplace(game: reverse.Game, action: string): Promise<boolean> {
  const current = round.peek();
  if (isOver(current) || current.game.moveCount === 0 || game.equals(current.game)) return true;
  return confirm({ title: "Leave this round?", text: "Your moves so far will be lost.", action });
}

/** Refuses a round that is too long, before any of its flips are made. */
export function checkLength(flips: number): void {
  if (flips <= MAX_FLIPS) return;
  const [count, most] = [flips, MAX_FLIPS].map((number) => number.toLocaleString("en-GB"));
  throw new Error(
    `it has ${count} flips, and this page opens up to ${most}: use the terminal game`,
  );
}

export const LINK_FIELDS = ["stack", "moves"];

export function linkOf(game: reverse.Game): Record<string, string> {
  return { ...numbersField("stack", game.start.numbers), ...numbersField("moves", game.played) };
}

export function gameOfLink(fields: URLSearchParams): reverse.Game {
  const stack = fields.get("stack");
  if (stack === null) throw new Error("it has no stack");
  const flips = readNumbers(fields.get("moves"), "each move");
  checkLength(flips.length);
  return reverse.Game.resume(stack, flips, []);
}
