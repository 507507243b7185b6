import { useRef } from "preact/hooks";
import type { Face } from "puzzle-core/cube";
import { FACE_ORDER } from "./faces";

/** Whether `face` was reached from the one before it in the order of entry. */
export function useInOrder(face: Face): boolean {
  const shown = useRef({ face, isInOrder: false });
  if (shown.current.face !== face) {
    const isInOrder = FACE_ORDER[FACE_ORDER.indexOf(face) - 1] === shown.current.face;
    shown.current = { face, isInOrder };
  }
  return shown.current.isInOrder;
}
