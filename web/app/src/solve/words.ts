import { type Face, Game, type Scheme, setup, type Stickers } from "puzzle-core/cube";
import { FACE_NAMES } from "../cube-view/describe";
import { paintOf } from "../cube-view/paint";
import { sentence } from "../shell";

export function faceName(face: Face): string {
  return FACE_NAMES[face].toLowerCase();
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** One of the package's messages, with the names of colours in place of their quoted letters. */
export function inColourWords(message: string): string {
  return sentence(message.replace(/'([WRGYOB])'/g, (_, letter: string) => paintOf(letter).name));
}

/** How to hold a possible cube so that it looks like these stickers. */
export function howToHold(stickers: Stickers): string {
  const { scheme } = new Game(stickers);
  const [down, back, left] = (["D", "B", "L"] as const).map((face) => scheme.colour(face));
  return stickers.size === 2
    ? `the ${down}, ${back} and ${left} corner at the bottom back left, ${down} facing down`
    : `${scheme.colour("U")} on top and ${scheme.colour("F")} in front`;
}

/** Names a face of a 3x3x3, and which way up it is, by the colours of the centres. */
export function byCentres(face: Face, centres: Scheme): string {
  const above = centres.colour(setup.neighbours(face).above);
  return `the ${centres.colour(face)} centre, with ${above} above it`;
}

/** Says which way up a face is on a cube that has no centres, unless the top is up. */
export function byNeighbour(face: Face): string {
  const { above } = setup.neighbours(face);
  return above === "U" ? "" : `The ${faceName(above)} face belongs above it.`;
}

/**
 * How to reach a face from the one before it. `viewer` is who sees it. A camera that faces its
 * user sees the far side of the cube, so its right is their left.
 */
export function howToTurn(face: Face, viewer: "you" | "the camera", facesUser = false): string {
  switch (face) {
    case "F":
      return `Hold one face towards ${viewer}. From now on, turn only the whole cube.`;
    case "U":
      return `Turn it once more the same way, and then tip the top towards ${viewer}.`;
    case "D":
      return "Tip the cube twice more in the same direction.";
    default:
      return `Keep the top up, and turn the side on your ${facesUser ? "left" : "right"} towards ${viewer}.`;
  }
}
