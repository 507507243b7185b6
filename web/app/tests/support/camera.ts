/** A camera and photographs that show rendered faces of a cube under uneven light. */
import type { Page } from "@playwright/test";
import { writeFile } from ".";

interface Shot {
  /** The colour letters of the face, row by row. */
  face: string;
  /** Changes the strength, direction and tint of the light, and where it glares. */
  light: number;
  /** The centre of the face as shares of the picture, and its share of the height. */
  place?: { x: number; y: number; share: number };
}

declare global {
  interface Window {
    picture: HTMLCanvasElement;
    streams: MediaStream[];
  }
}

/** Runs in the page. */
function draw({ face, light, place = { x: 0.51, y: 0.49, share: 0.68 } }: Shot) {
  const paints = {
    W: "#e4e4dc",
    R: "#b4202a",
    G: "#1c9c4c",
    Y: "#dcd02c",
    O: "#e8681c",
    B: "#1c48ac",
  };
  const canvas = (window.picture ??= document.createElement("canvas"));
  const [width, height] = [(canvas.width = 640), (canvas.height = 480)];
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const size = Math.sqrt(face.length);
  const side = place.share * height;
  const cell = side / size;
  const fill = (style, x, y, w, h, radius = 0) => {
    context.fillStyle = style;
    context.beginPath();
    context.roundRect(x, y, w, h, radius);
    context.fill();
  };

  fill("#9c8468", 0, 0, width, height);
  context.translate(place.x * width, place.y * height);
  context.rotate(0.04 * Math.cos(2 * light));
  context.translate(-side / 2, -side / 2);
  fill("#141414", -4, -4, side + 8, side + 8, cell / 6);
  [...face].forEach((letter, index) => {
    const [x, y] = [(index % size) * cell, Math.floor(index / size) * cell];
    fill(paints[letter], x + 0.07 * cell, y + 0.07 * cell, 0.86 * cell, 0.86 * cell, cell / 8);
  });

  const [x, y] = [((light % size) + 0.4) * cell, (((light >> 1) % size) + 0.42) * cell];
  const glare = context.createRadialGradient(x, y, 0.1 * cell, x, y, 0.3 * cell);
  glare.addColorStop(0, "#ffff");
  glare.addColorStop(1, "#fff0");
  fill(glare, 0, 0, side, side);

  const [dx, dy] = [(Math.cos(light) * side) / 2, (Math.sin(light) * side) / 2];
  const shade = context.createLinearGradient(
    side / 2 - dx,
    side / 2 - dy,
    side / 2 + dx,
    side / 2 + dy,
  );
  shade.addColorStop(0, ["#fff0dc", "#e8f0ff", "#d8d0c0"][light % 3]);
  shade.addColorStop(1, ["#a09484", "#9098a8", "#888078"][light % 3]);
  context.globalCompositeOperation = "multiply";
  fill(shade, -width, -height, 3 * width, 3 * height);

  const image = context.getImageData(0, 0, width, height);
  let seed = light + 1;
  for (let at = 0; at < image.data.length; at++) {
    seed = (seed * 48271) % 2147483647;
    if (at % 4 < 3) image.data[at] += (seed % 21) - 10;
  }
  context.putImageData(image, 0, 0);
}

/** Gives the page a camera. One that faces the user is previewed as in a mirror. */
export async function installCamera(page: Page, facingMode: "user" | "environment") {
  await page.addInitScript((facingMode) => {
    window.streams = [];
    navigator.mediaDevices.getUserMedia = async () => {
      window.picture ??= document.createElement("canvas");
      const context = window.picture.getContext("2d", { willReadFrequently: true });
      // A canvas sends a frame only when it is drawn on.
      setInterval(() => context.fillRect(0, 0, 1, 1), 100);
      const stream = window.picture.captureStream();
      stream.getVideoTracks()[0].getSettings = () => ({ facingMode });
      window.streams.push(stream);
      return stream;
    };
  }, facingMode);
}

/** Holds a face in front of the camera, and waits until the video shows it. */
export async function showFace(page: Page, shot: Shot) {
  await page.evaluate(draw, shot);
  await page.locator("video").evaluate(async (video: HTMLVideoElement) => {
    for (let frames = 0; frames < 2; frames++) {
      await new Promise((resolve) => video.requestVideoFrameCallback(resolve));
    }
  });
}

/** Writes a JPEG of a face, and gives its path. */
export async function photograph(page: Page, name: string, shot: Shot) {
  await page.evaluate(draw, shot);
  const url = await page.evaluate(() => window.picture.toDataURL("image/jpeg", 0.8));
  return writeFile(name, Buffer.from(url.split(",")[1], "base64"));
}
