import { CanvasTexture, MeshBasicMaterial, DoubleSide, SRGBColorSpace } from "three";
import { ARROW_LENGTH, ARROW_STYLE, ARROW_WIDTH, arrowOutline } from "../arrow-shape";
import { MARK_STYLE } from "../paint";

const PIXELS_PER_UNIT = 192;

/** A transparent material with a drawing on it, whose origin is in the middle. */
function drawnMaterial(
  width: number,
  height: number,
  draw: (pen: CanvasRenderingContext2D) => void,
) {
  const canvas = document.createElement("canvas");
  canvas.width = width * PIXELS_PER_UNIT;
  canvas.height = height * PIXELS_PER_UNIT;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  draw(pen);

  const map = new CanvasTexture(canvas);
  map.colorSpace = SRGBColorSpace;
  map.anisotropy = 4;
  return new MeshBasicMaterial({ map, transparent: true, depthWrite: false });
}

export function letterMaterial(letter: string, ink: string) {
  return drawnMaterial(1, 1, (pen) => {
    // Browsers round the size of a font, so it is drawn large and scaled down.
    pen.scale(0.01, 0.01);
    pen.font = `700 42px ${getComputedStyle(document.body).fontFamily}`;
    pen.textAlign = "center";
    pen.fillStyle = ink;
    pen.fillText(letter, 0, 15);
  });
}

export function markMaterial() {
  return drawnMaterial(1, 1, (pen) => {
    const outline = (side: number, width: number, colour: string) => {
      pen.beginPath();
      pen.roundRect(-side / 2, -side / 2, side, side, side / 5);
      pen.lineWidth = width;
      pen.strokeStyle = colour;
      pen.stroke();
    };
    outline(0.74, 0.1, MARK_STYLE.edge);
    outline(0.84, 0.12, MARK_STYLE.line);
  });
}

export function arrowMaterial(isHalfTurn: boolean) {
  const material = drawnMaterial(ARROW_LENGTH, ARROW_WIDTH, (pen) => {
    for (const [along, across] of arrowOutline(isHalfTurn)) pen.lineTo(along, across);
    pen.closePath();
    pen.lineJoin = "round";
    pen.lineWidth = ARROW_STYLE.borderWidth;
    pen.strokeStyle = ARROW_STYLE.border;
    pen.fillStyle = ARROW_STYLE.fill;
    pen.stroke();
    pen.fill();
  });
  material.side = DoubleSide;
  material.forceSinglePass = true;
  return material;
}
