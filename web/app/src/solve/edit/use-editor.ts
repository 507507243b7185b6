import { useMemo, useState } from "preact/hooks";
import type { Face, Stickers } from "puzzle-core/cube";
import { arrowStep } from "../arrows";
import { entryOrder, FACE_ORDER, faceIndices, faceOf } from "../faces";
import { fromHere, isHalfway, mayLeaveSolution } from "../playback/progress";
import { type Session, session } from "../session";
import { centreIndices } from "./verdict";

export const UNKNOWN = "?";

/** The chosen sticker, and the changes that can be made to the stickers and taken back. */
export function useEditor() {
  const current = session.value;
  // Halfway through a solution, the cube in the hand is no longer the one that was entered.
  const [wantsNow, setWantsNow] = useState(true);
  const showsNow = wantsNow && isHalfway(current.playback);
  const shown = useMemo(() => (showsNow ? fromHere(current) : current), [current, showsNow]);
  const { stickers, doubtful, painted } = shown;
  const { size } = stickers;
  const order = entryOrder(size);
  const [cursor, setCursor] = useState(() => firstToDo(order, shown) ?? order[0] ?? 0);
  const [history, setHistory] = useState<{ before: Session; cursor: number }[]>([]);

  /** Gives false if the user would rather keep the solution. The same stickers keep it anyway. */
  async function change(next: Stickers, indices: readonly number[]): Promise<boolean> {
    const isSame = next.equals(stickers);
    if (isSame && showsNow) return true;
    const reason = "This changes the cube as it was at the start.";
    if (!isSame && !showsNow && !(await mayLeaveSolution(reason, "Change it"))) return false;
    setHistory([...history, { before: current, cursor }]);
    session.value = {
      ...shown,
      stickers: next,
      doubtful: doubtful.filter((index) => !indices.includes(index)),
      painted: [...new Set([...painted, ...indices])],
      playback: isSame ? current.playback : undefined,
    };
    return true;
  }

  function goToFace(face: Face) {
    const indices = faceIndices(face, size);
    setCursor(firstToDo(indices, shown) ?? indices[0] ?? cursor);
  }

  return {
    shown,
    wantsNow,
    setWantsNow,
    cursor,
    setCursor,
    goToFace,
    change,
    canUndo: history.length > 0,

    undo() {
      const last = history.at(-1);
      if (!last) return;
      session.value = last.before;
      setCursor(last.cursor);
      setHistory(history.slice(0, -1));
    },

    /** Paints the chosen sticker, and goes on to the next that is blank or doubtful. */
    async paint(letter: string) {
      if (!(await change(stickers.set(cursor, letter), [cursor]))) return;
      if (showsNow) return;
      const at = order.indexOf(cursor);
      setCursor(firstToDo([...order.slice(at), ...order.slice(0, at)], session.value) ?? cursor);
    },

    /** Clears the chosen sticker or, if that is blank, the one before it. */
    async clear() {
      const before = order.slice(0, order.indexOf(cursor));
      const previous = before.findLast((index) => !centreIndices(size).includes(index));
      const index = stickers.at(cursor) === UNKNOWN ? (previous ?? cursor) : cursor;
      if (await change(stickers.set(index, UNKNOWN), [index])) setCursor(index);
    },

    /** Follows an arrow key. Past the side of a face is the next face. */
    move(key: string): boolean {
      const step = arrowStep(key);
      if (!step) return false;
      const row = Math.min(Math.max((Math.floor(cursor / size) % size) + step.y, 0), size - 1);
      const column = FACE_ORDER.indexOf(faceOf(cursor, size)) * size + (cursor % size) + step.x;
      const face = FACE_ORDER[Math.floor(column / size)];
      if (face) setCursor(faceIndices(face, size)[row * size + (column % size)] ?? cursor);
      return true;
    },
  };
}

export type Editor = ReturnType<typeof useEditor>;

function firstToDo(indices: number[], { stickers, doubtful }: Session): number | undefined {
  return indices.find((index) => stickers.at(index) === UNKNOWN || doubtful.includes(index));
}
