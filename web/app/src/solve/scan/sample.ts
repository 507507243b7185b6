/** Reads the colours of one face from a picture. */

/** A square of a picture, in its pixels. */
export interface Square {
  readonly x: number;
  readonly y: number;
  readonly side: number;
}

type Pixel = readonly [red: number, green: number, blue: number];

/** Each sticker is scaled to this many pixels across. */
const CELL = 24;
/** The rim of a cell is left out: the grid never fits exactly, and the plastic shows there. */
const RIM = 5;
/** A pixel that is this much darker than most of its cell is plastic. */
const PLASTIC_BRIGHTNESS = 0.35;

const canvas = document.createElement("canvas");

/** The colour of each sticker in `square` as `#rrggbb`, row by row. */
export function sampleFace(picture: CanvasImageSource, square: Square, size: number): string[] {
  const width = (canvas.width = canvas.height = CELL * size);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser cannot read the pixels of a picture");
  context.drawImage(picture, square.x, square.y, square.side, square.side, 0, 0, width, width);

  return Array.from({ length: size * size }, (_, index) => {
    const [left, top] = [(index % size) * CELL + RIM, Math.floor(index / size) * CELL + RIM];
    const { data } = context.getImageData(left, top, CELL - 2 * RIM, CELL - 2 * RIM);
    const pixels = Array.from({ length: data.length / 4 }, (_, at): Pixel => {
      const [red = 0, green = 0, blue = 0] = data.subarray(4 * at);
      return [red, green, blue];
    });
    return stickerColour(pixels);
  });
}

/** Glare adds white, so the colour is taken from the least white pixels that are not plastic. */
function stickerColour(pixels: Pixel[]): string {
  const brightness = (pixel: Pixel) => Math.max(...pixel);
  const whiteness = (pixel: Pixel) => Math.min(...pixel);
  const floor = PLASTIC_BRIGHTNESS * median(pixels.map(brightness));
  const lit = pixels.filter((pixel) => brightness(pixel) >= floor);
  const clear = lit.sort((a, b) => whiteness(a) - whiteness(b)).slice(0, Math.ceil(lit.length / 2));
  const channels = ([0, 1, 2] as const).map((channel) => median(clear.map((it) => it[channel])));
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
}
