/** The keys are those of the terminal game, but for Tab, which still moves the focus. */
import { useState } from "preact/hooks";
import { announce, useKeys } from "../../shell";
import { save, writeMoves } from "./files";
import type { Play } from "./play";
import type { Actions } from "./use-actions";

const CURSOR_KEYS: Record<string, string> = {
  ArrowLeft: "l",
  ArrowRight: "r",
  ArrowUp: "u",
  ArrowDown: "d",
  Home: "f",
  End: "b",
};

export function useCubeKeys(play: Play, actions: Actions, showHelp: () => void) {
  const [isWide, setWide] = useState(false);
  const hasMiddle = play.size === 3;

  function widen() {
    setWide(!isWide);
    announce(isWide ? "One layer." : "Two layers. Now press a face's key.");
  }

  const commands: Record<string, (() => unknown) | undefined> = {
    delete: actions.undo,
    backspace: actions.undo,
    z: actions.undo,
    insert: actions.redo,
    y: actions.redo,
    h: actions.hint,
    x: actions.scramble,
    n: actions.reset,
    s: save,
    w: writeMoves,
    t: hasMiddle ? widen : undefined,
    2: () => actions.resize(2),
    3: () => actions.resize(3),
    "?": showHelp,
  };

  /** The move of a letter, which is clockwise if the letter is small. */
  function moveOf(key: string): string | undefined {
    const [small, capital] = [key.toLowerCase(), key.toUpperCase()];
    const direction = key === small ? "" : "'";
    if (/^[urfdlb]$/.test(small)) return capital + (isWide && hasMiddle ? "w" : "") + direction;
    if (small === "m" && hasMiddle) return capital + direction;
    return /^[xyz]$/.test(small) && play.lesson ? small + direction : undefined;
  }

  useKeys((key) => {
    const move = moveOf(CURSOR_KEYS[key] ?? key);
    const command = move ? () => actions.turn(move) : commands[key.toLowerCase()];
    if (command) setWide(false);
    command?.();
    return command !== undefined;
  });

  return { isWide };
}
