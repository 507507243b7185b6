import { useLayoutEffect } from "preact/hooks";

const MOVEMENT = /^(Arrow|Home$|End$|Page)/;

/**
 * Gives the page the keys that the focused control has no use for, while no dialog is open.
 * `handle` returns whether it used the key.
 */
export function useKeys(handle: (key: string) => boolean): void {
  useLayoutEffect(() => {
    function listener(event: KeyboardEvent) {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]") || belongsToControl(event)) return;
      if (handle(event.key)) event.preventDefault();
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=radio], [type=range]")) return key === " " || MOVEMENT.test(key);
  if (target.matches("button, a, summary, [type=checkbox]")) return key === " " || key === "Enter";
  return target.matches("input, textarea, select");
}
