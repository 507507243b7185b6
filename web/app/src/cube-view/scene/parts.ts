/** The shapes and materials of a piece. Lengths are in widths of a piece. */
import {
  BackSide,
  Color,
  ExtrudeGeometry,
  MeshBasicMaterial,
  MeshPhongMaterial,
  Shape,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import type { StickerPlace } from "../geometry";
import { PLASTIC } from "../paint";

const TILE_HALF_SIDE = 0.405;
const TILE_BEVEL = 0.028;
const TILE_RADIUS = { outer: 0.07, inner: 0.22 };

export function bodyGeometry() {
  return new RoundedBoxGeometry(0.995, 0.995, 0.995, 2, 0.07);
}

export function plasticMaterial() {
  const emissive = new Color(PLASTIC).multiplyScalar(0.5);
  return new MeshPhongMaterial({ color: PLASTIC, emissive, shininess: 18, specular: 0x383838 });
}

export function outlineMaterial() {
  return new MeshBasicMaterial({ color: PLASTIC, side: BackSide });
}

/** Part of the colour is given off as light, so that it stays true on a face in shade. */
export function tileMaterial(fill: string) {
  const color = new Color(fill).multiplyScalar(0.6);
  const emissive = new Color(fill).multiplyScalar(0.4);
  return new MeshPhongMaterial({ color, emissive, shininess: 60, specular: 0x444444 });
}

/** Counterclockwise from the top right. As on a speed cube, corners inside the face are rounder. */
export function cornerRadii({ row, column }: StickerPlace, size: number): number[] {
  const isInside = (line: number) => line > 0 && line < size;
  const radius = (down: number, right: number) =>
    isInside(row + down) && isInside(column + right) ? TILE_RADIUS.inner : TILE_RADIUS.outer;
  return [radius(0, 1), radius(0, 0), radius(1, 0), radius(1, 1)];
}

export function tileGeometry(radii: number[]) {
  const shape = new Shape();
  radii.forEach((radius, corner) => {
    const start = (corner * Math.PI) / 2;
    const reach = (TILE_HALF_SIDE - radius) * Math.SQRT2;
    const middle = start + Math.PI / 4;
    shape.absarc(
      reach * Math.cos(middle),
      reach * Math.sin(middle),
      radius,
      start,
      start + Math.PI / 2,
    );
  });
  return new ExtrudeGeometry(shape, {
    depth: 0,
    bevelSize: TILE_BEVEL,
    bevelThickness: TILE_BEVEL / 2,
    bevelSegments: 2,
    curveSegments: 4,
  });
}
