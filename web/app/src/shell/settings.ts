import { computed, effect, signal } from "@preact/signals";
import { storedChoice } from "./storage";

export const theme = storedChoice("theme", ["system", "light", "dark"]);
export const motion = storedChoice("motion", ["system", "full", "reduced"]);
/** Whether stickers show the first letters of their colours. */
export const letters = storedChoice<boolean>("letters", [false, true]);

const systemIsDark = mediaSignal("(prefers-color-scheme: dark)");
const systemReducesMotion = mediaSignal("(prefers-reduced-motion: reduce)");

export const dark = computed(() =>
  theme.value === "system" ? systemIsDark.value : theme.value === "dark",
);

export const reducedMotion = computed(() =>
  motion.value === "system" ? systemReducesMotion.value : motion.value === "reduced",
);

function mediaSignal(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

effect(() => {
  const root = document.documentElement;
  root.dataset.theme = dark.value ? "dark" : "light";
  root.dataset.motion = reducedMotion.value ? "reduced" : "full";
  document
    .querySelector("meta[name=theme-color]")
    ?.setAttribute("content", getComputedStyle(root).backgroundColor);
});
