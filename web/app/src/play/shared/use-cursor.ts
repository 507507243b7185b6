import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Where a game's cursor is. Each new object brings that place into sight. */
export interface Cursor {
  at: number;
  /** Whether the keyboard's focus goes there too. It follows anyway if it is on the board. */
  takesFocus?: boolean;
  /** Whether it is still where a new game put it. */
  isUnmoved?: boolean;
}

/** Gives the ref for the button under the cursor. A new `scale` brings it into sight again. */
export function useCursor(cursor: Cursor, scroller: RefObject<HTMLElement | null>, scale: number) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (button.current && scroller.current) reveal(button.current, scroller.current);
  }, [cursor, scale]);
  useLayoutEffect(() => {
    if (cursor.takesFocus || scroller.current?.contains(document.activeElement)) {
      button.current?.focus({ preventScroll: true });
    }
  }, [cursor]);
  return button;
}

/** Centres what is out of sight. `scrollIntoView` would scroll the page as well. */
function reveal(element: Element, scroller: Element): void {
  const inner = element.getBoundingClientRect();
  const outer = scroller.getBoundingClientRect();
  if (inner.left < outer.left || inner.right > outer.right) {
    scroller.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  }
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    scroller.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }
}
