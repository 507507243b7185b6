import { FACES, type Face } from "puzzle-core/cube";
import { stickerPlaces } from "./geometry";
import { paintOf } from "./paint";
import type { Picture } from "./picture";

export const FACE_NAMES: Record<Face, string> = {
  U: "Top",
  R: "Right",
  F: "Front",
  D: "Bottom",
  L: "Left",
  B: "Back",
};

/** The stickers in words, face by face and row by row. */
export function describeStickers({ size, symbols, marked }: Picture): string {
  const stickers = stickerPlaces(size).map(({ face }, index) => {
    const { name } = paintOf(symbols[index]);
    return { face, words: marked.includes(index) ? `marked ${name}` : name };
  });
  return FACES.map((face) => {
    const words = stickers.filter((sticker) => sticker.face === face).map(({ words }) => words);
    return `${FACE_NAMES[face]}: ${words.join(", ")}.`;
  }).join(" ");
}
