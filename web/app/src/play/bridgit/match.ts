import * as bridgit from "puzzle-core/bridgit";
import { confirm, storedSignal } from "../../shell";
import { numbersField, readNumber, readNumbers } from "../shared/numbers";

export interface Match {
  readonly game: bridgit.Game;
  readonly settings: bridgit.MatchSettings;
  /** Whether its result is in the tally, or is not to go there. Only the first result counts. */
  readonly counted: boolean;
  /** The cells that have just been taken, for the animation. */
  readonly fresh?: readonly number[];
}

export const match = storedSignal<Match>("bridgit", {
  initial: () => newMatch(new bridgit.MatchSettings()),
  write: ({ game, settings, counted }) =>
    JSON.stringify({ ...game.toJSON(), opponent: settings.opponent, counted }),
  read(text) {
    const { start, played, undone, opponent, counted } = JSON.parse(text);
    const game = bridgit.Game.resume(start, played, undone);
    return { ...matchOf(game, opponent), counted: counted === true };
  },
});

export function newMatch(settings: bridgit.MatchSettings): Match {
  return { game: settings.game(), settings, counted: false };
}

/** A save may have an opponent in a place where it cannot start a game. */
export function playable(settings: bridgit.MatchSettings): bridgit.MatchSettings {
  return settings.playable ? settings : settings.startedBy(settings.first);
}

export function matchOf(game: bridgit.Game, opponent: bridgit.Opponent | undefined): Match {
  const settings = bridgit.MatchSettings.of(game.start, opponent);
  return { game, settings, counted: game.board.isFinished() };
}

export function isInProgress({ game, settings }: Match): boolean {
  return settings.hasOwnMoves(game) && !game.board.isFinished();
}

/** Whether `next` may take the place of the match, which asks if moves would be lost. */
export async function mayReplace(next: Match, action: string): Promise<boolean> {
  if (!isInProgress(match.peek()) || next.game.equals(match.peek().game)) return true;
  return confirm({ title: "Leave this game?", text: "Your moves so far will be lost.", action });
}

export const LINK_FIELDS = ["size", "first", "down", "across", "moves", "opponent", "side"];

export function linkOf({ game, settings }: Match): Record<string, string> {
  const { start } = game;
  return {
    size: String(start.size),
    first: start.toMove,
    ...numbersField("down", start.cellsOf("down")),
    ...numbersField("across", start.cellsOf("across")),
    ...numbersField("moves", game.played),
    opponent: settings.against,
    ...(settings.opponent && { side: settings.side }),
  };
}

/** The package checks each word, and has the default for each field that is left out. */
export function matchOfLink(fields: URLSearchParams): Match {
  const word = <Word extends string>(name: string) =>
    (fields.get(name) ?? undefined) as Word | undefined;
  const size = fields.get("size");
  const chosen = new bridgit.MatchSettings({ side: word<bridgit.Side>("side") });
  const start = bridgit.Board.fromCells({
    size: size === null ? undefined : readNumber(size, "the size"),
    down: readNumbers(fields.get("down"), "each cell"),
    across: readNumbers(fields.get("across"), "each cell"),
    toMove: word<bridgit.Side>("first") ?? chosen.firstSide,
  });
  const { first } = bridgit.MatchSettings.of(start, chosen.opponent);
  const { opponent } = chosen.with({ first, against: word<bridgit.Player | "person">("opponent") });
  const moves = readNumbers(fields.get("moves"), "each move");
  return matchOf(bridgit.Game.resume(start, moves, []), opponent);
}
