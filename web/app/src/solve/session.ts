/** All that the page keeps, and the text in which it is stored and shared. */
import { FACES, Scheme, setup, type Size, Stickers } from "puzzle-core/cube";
import { storedSignal } from "../shell";
import { type Playback, readPlayback } from "./playback/playback";
import type { Readings } from "./scan/readings";

export const SCREENS = ["start", "camera", "photographs", "edit", "playback"] as const;

export interface Session {
  readonly screen: (typeof SCREENS)[number];
  /** The cube as entered, in colour letters. It may be unfinished or impossible. */
  readonly stickers: Stickers;
  /** The stickers to look at again. */
  readonly doubtful: readonly number[];
  /** The stickers that were painted by hand, which a new scan of another face leaves alone. */
  readonly painted: readonly number[];
  readonly readings: Readings;
  readonly playback: Playback | undefined;
}

export const LINK_FIELDS = ["stickers", "method", "moves", "done"];

export function sessionOf(stickers: Stickers, screen: Session["screen"]): Session {
  return { screen, stickers, doubtful: [], painted: [], readings: {}, playback: undefined };
}

/** A cube with nothing entered. A 3x3x3 has the usual centres until they are changed. */
export function blankCube(size: Size): Stickers {
  const unknown = Stickers.unknown({ size });
  return size === 3 ? setup.withCentres(unknown, new Scheme()) : unknown;
}

export function hasWork({ stickers, readings }: Session): boolean {
  return Object.keys(readings).length > 0 || !stickers.equals(blankCube(stickers.size));
}

export function toLink({ stickers, playback }: Session): Record<string, string> {
  if (!playback) return { stickers: String(stickers) };
  const { method, moves, done } = playback;
  return { stickers: String(stickers), method, moves: String(moves), done: String(done) };
}

export function fromLink(fields: URLSearchParams): Session {
  const text = fields.get("stickers");
  if (text === null) throw new Error("it has no stickers");
  const stray = /[^WRGYOB?\s]/u.exec(text);
  if (stray)
    throw new Error(`sticker ${stray.index + 1} is “${stray[0]}”, not one of W R G Y O B ?`);
  const stickers = new Stickers(text);
  const playback = readPlayback(fields, stickers);
  return { ...sessionOf(stickers, playback ? "playback" : "edit"), playback };
}

function write(session: Session): string {
  const { screen, doubtful, painted, readings } = session;
  const fields = { ...toLink(session), screen, doubtful, painted, ...readings };
  return String(new URLSearchParams(Object.entries(fields).map(([key, it]) => [key, String(it)])));
}

function read(text: string): Session {
  const fields = new URLSearchParams(text);
  const linked = fromLink(fields);
  const list = (name: string) => fields.get(name)?.split(",").filter(Boolean) ?? [];
  const isFace = (colours: string[]) =>
    colours.length === linked.stickers.size ** 2 && colours.every((it) => /^#[\da-f]{6}$/.test(it));
  return {
    ...linked,
    screen: SCREENS.find((screen) => screen === fields.get("screen")) ?? linked.screen,
    doubtful: list("doubtful").map(Number),
    painted: list("painted").map(Number),
    readings: Object.fromEntries(
      FACES.filter((face) => isFace(list(face))).map((face) => [face, list(face)]),
    ),
  };
}

export const session = storedSignal("solve", {
  initial: () => sessionOf(blankCube(3), "start"),
  write,
  read,
});

export function update(change: Partial<Session>): void {
  session.value = { ...session.peek(), ...change };
}
