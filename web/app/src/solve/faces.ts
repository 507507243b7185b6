/** The order in which the faces are entered, and where their stickers are. */
import { FACES, type Face } from "puzzle-core/cube";

/** Around the cube and then over it, so that each face is one turn of the hand from the last. */
export const FACE_ORDER = ["F", "R", "B", "L", "U", "D"] as const;

/** The turn of the whole cube that brings each face to the front, from the face before it. */
export const TURN_TO: Record<Face, string> = { F: "", R: "y", B: "y", L: "y", U: "y x'", D: "x2" };

export function faceIndices(face: Face, size: number): number[] {
  const start = FACES.indexOf(face) * size * size;
  return Array.from({ length: size * size }, (_, offset) => start + offset);
}

export function faceOf(index: number, size: number): Face {
  return FACES[Math.floor(index / (size * size))] ?? "F";
}

/** Every sticker's index, in the order of entry. */
export function entryOrder(size: number): number[] {
  return FACE_ORDER.flatMap((face) => faceIndices(face, size));
}
