import { useLayoutEffect, useRef } from "preact/hooks";

/** Gives the ref for the button that takes the focus when a game ends, as its controls go. */
export function useFocusAtEnd(isOver: boolean) {
  const button = useRef<HTMLButtonElement>(null);
  const wasOver = useRef(isOver);
  useLayoutEffect(() => {
    if (isOver && !wasOver.current) button.current?.focus({ preventScroll: true });
    wasOver.current = isOver;
  }, [isOver]);
  return button;
}
