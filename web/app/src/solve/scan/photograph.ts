/** A photograph is held as a canvas, upright and no larger than reading it needs. */

const LONGEST_SIDE = 1024;

export async function loadPhotograph(file: File): Promise<HTMLCanvasElement> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error("it is not a picture that this browser can read. JPEG and PNG always work");
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = canvasOf(bitmap.width * scale, bitmap.height * scale);
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas;
}

export function turnedClockwise(photograph: HTMLCanvasElement): HTMLCanvasElement {
  const canvas = canvasOf(photograph.height, photograph.width);
  const context = canvas.getContext("2d");
  context?.setTransform(0, 1, -1, 0, canvas.width, 0);
  context?.drawImage(photograph, 0, 0);
  return canvas;
}

function canvasOf(width: number, height: number): HTMLCanvasElement {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  return Object.assign(document.createElement("canvas"), size);
}
