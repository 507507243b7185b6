/** Each screen is an entry in the browser's history. Back and Forward change only the screen. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { query } from "../shell/location";
import { SCREENS, type Session, session, update } from "./session";

type Screen = Session["screen"];

// This outlives the page, since Back may lead to one of its entries from another page.
addEventListener("popstate", () => {
  const entry = screenOfEntry();
  if (!entry) return;
  const screen = entry === "playback" && !session.peek().playback ? "edit" : entry;
  history.replaceState({ screen }, "");
  update({ screen });
});

export function useScreenHistory(screen: Screen): void {
  const last = useRef<Screen | undefined>(undefined);
  // A link has an entry of its own, which is given to the screen that it opens.
  const isOpeningLink = query.value !== "";
  useLayoutEffect(() => {
    if (!isOpeningLink && screenOfEntry() !== screen) {
      history.replaceState({ screen: last.current ?? screen }, "");
      if (last.current) history.pushState({ screen }, "");
    }
    last.current = isOpeningLink ? undefined : screen;
  }, [screen, isOpeningLink]);
}

function screenOfEntry(): Screen | undefined {
  return SCREENS.find((screen) => screen === history.state?.screen);
}
