import { useLayoutEffect } from "preact/hooks";
import { wasClicked } from "./clicked";

const MOVEMENT = /^(Arrow|Home$|End$|Page)/;

/**
 * Gives the page the keys that the focused control has no use for, while no dialog is open.
 * A button or a choice that was only clicked gets just the keys that the page does not use.
 * `handle` returns whether it used the key. `isRepeat` says that the key is being held down.
 */
export function useKeys(handle: (key: string, isRepeat: boolean) => boolean): void {
  useLayoutEffect(() => {
    function listener(event: KeyboardEvent) {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]") || belongsToControl(event)) return;
      if (handle(event.key, event.repeat)) event.preventDefault();
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=radio], [type=range]")) {
    return !wasClicked(target) && (key === " " || MOVEMENT.test(key));
  }
  if (target.matches("button, a, summary, [type=checkbox]")) {
    return !wasClicked(target) && (key === " " || key === "Enter");
  }
  return target.matches("input, textarea, select");
}
