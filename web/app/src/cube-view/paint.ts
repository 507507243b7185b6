import { COLOURS } from "puzzle-core/cube";

/** How a sticker looks, and what its colour is called. */
export interface Paint {
  readonly name: string;
  readonly fill: string;
  /** The colour of a letter on it. */
  readonly ink: string;
}

const tokens = getComputedStyle(document.documentElement);
const token = (name: string) => tokens.getPropertyValue(`--${name}`).trim();

export const PLASTIC = token("plastic");
/** A mark has a light line inside the coloured one, so that it shows on every sticker. */
export const MARK_STYLE = { line: token("mark"), edge: "#ffffff" };

const UNKNOWN: Paint = { name: "unknown", fill: token("sticker-unknown"), ink: "#ffffff" };

const PAINTS = new Map<string | undefined, Paint>(
  COLOURS.map((name) => {
    const letter = name.charAt(0).toUpperCase();
    const ink = name === "red" || name === "blue" ? "#ffffff" : PLASTIC;
    return [letter, { name, fill: token(`sticker-${letter}`), ink }];
  }),
);

/** The paint for the first letter of a colour. Any other symbol is an unknown sticker. */
export function paintOf(symbol: string | undefined): Paint {
  return PAINTS.get(symbol) ?? UNKNOWN;
}
