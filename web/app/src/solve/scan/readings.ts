import type { Face } from "puzzle-core/cube";
import { FACE_ORDER } from "../faces";

/** The colours of each face that has been taken, as `#rrggbb`, row by row. */
export type Readings = Partial<Record<Face, readonly string[]>>;

export const QUARTER_TURNS = [0, 1, 2, 3];

/** Between two results of `tintOf`. Red and orange, the closest colours, are about 0.3 apart. */
const SAME_TINT = 0.18;

export function firstMissing(readings: Readings): Face | undefined {
  return FACE_ORDER.find((face) => !readings[face]);
}

export function turnedCounterclockwise(
  colours: readonly string[],
  quarterTurns: number,
): readonly string[] {
  if (quarterTurns === 0) return colours;
  const size = Math.sqrt(colours.length);
  const origin = (index: number) => (index % size) * size + size - 1 - Math.floor(index / size);
  const turned = colours.map((colour, index) => colours[origin(index)] ?? colour);
  return turnedCounterclockwise(turned, quarterTurns - 1);
}

/** Another face whose picture looks like that of `face`, any way up. */
export function lookAlike(readings: Readings, face: Face): Face | undefined {
  const ways = QUARTER_TURNS.map((turns) => turnedCounterclockwise(readings[face] ?? [], turns));
  return FACE_ORDER.filter((other) => other !== face).find((other) =>
    ways.some((way) => readings[other]?.every((colour, at) => isAlike(colour, way[at]))),
  );
}

function isAlike(one: string, other: string | undefined): boolean {
  if (other === undefined) return false;
  const tint = tintOf(other);
  return Math.hypot(...tintOf(one).map((part, at) => part - (tint[at] ?? 0))) < SAME_TINT;
}

/** Red, green and blue as shares of the strongest, which a brighter light does not change. */
function tintOf(colour: string): number[] {
  const parts = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return parts.map((part) => part / Math.max(...parts, 1));
}
