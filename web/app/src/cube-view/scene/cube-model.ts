import {
  Color,
  ExtrudeGeometry,
  Group,
  Matrix4,
  Mesh,
  MeshPhongMaterial,
  PlaneGeometry,
  Shape,
  Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { AXES, combine, layerAt, stickerPlaces, type Motion, type StickerPlace } from "../geometry";
import { paintOf, PLASTIC } from "../paint";
import type { Picture } from "../picture";
import type { Resources } from "./resources";
import { letterMaterial, markMaterial } from "./textures";

// Lengths here are in widths of a piece.
const TILE_HALF_SIDE = 0.415;
const TILE_BEVEL = 0.028;
const TILE_RADIUS = { outer: 0.07, inner: 0.22 };

/** The pieces of a cube. They keep their places: a turn repaints them, and twists a layer for show. */
export class CubeModel extends Group {
  readonly size: number;
  readonly #resources: Resources;
  readonly #pieces = new Map<string, { group: Group; centre: Vector3 }>();
  readonly #stickers: { tile: Mesh; letter: Mesh; mark: Mesh }[];

  constructor(size: number, resources: Resources) {
    super();
    this.size = size;
    this.#resources = resources;
    this.scale.setScalar(2 / size);
    this.#stickers = stickerPlaces(size).map((place) => this.#addSticker(place));
  }

  paint({ symbols, marked, letters }: Picture) {
    this.#stickers.forEach(({ tile, letter, mark }, index) => {
      const symbol = symbols[index] ?? "?";
      const { fill, ink } = paintOf(symbol);
      tile.material = this.#resources.get(`tile ${fill}`, () => tileMaterial(fill));
      mark.visible = marked.includes(index);
      letter.visible = letters;
      if (letters) {
        letter.material = this.#resources.get(`letter ${symbol}`, () =>
          letterMaterial(symbol, ink),
        );
      }
    });
  }

  /** Shows the layers of `twist` turned by any part of a turn, and all others in line. */
  twist(twist: Motion | undefined) {
    for (const { group, centre } of this.#pieces.values()) {
      if (twist?.layers.includes(layerAt(centre.toArray(), twist.face, this.size))) {
        const axis = new Vector3(...AXES[twist.face].normal);
        group.setRotationFromAxisAngle(axis, (-twist.quarterTurns * Math.PI) / 2);
      } else {
        group.quaternion.identity();
      }
    }
  }

  #addSticker(place: StickerPlace) {
    const { normal, right, down } = AXES[place.face];
    const radii = cornerRadii(place, this.size);
    const tile = new Mesh(this.#resources.get(`tile ${radii.join()}`, () => tileGeometry(radii)));
    tile.position.set(...place.centre).multiplyScalar(this.size / 2);
    tile.setRotationFromMatrix(
      new Matrix4().makeBasis(
        new Vector3(...right),
        new Vector3(...down).negate(),
        new Vector3(...normal),
      ),
    );

    const decal = this.#resources.get("decal", () => new PlaneGeometry().translate(0, 0, 0.03));
    const letter = new Mesh(decal);
    const mark = new Mesh(decal, this.#resources.get("mark", markMaterial));
    tile.add(letter, mark);
    this.#pieceAt(new Vector3(...combine([place.centre, 1], [normal, -1 / this.size]))).add(tile);
    return { tile, letter, mark };
  }

  #pieceAt(centre: Vector3): Group {
    const key = centre.clone().multiplyScalar(this.size).round().toArray().join();
    const known = this.#pieces.get(key);
    if (known) return known.group;

    const body = new Mesh(
      this.#resources.get("body", () => new RoundedBoxGeometry(0.995, 0.995, 0.995, 2, 0.085)),
      this.#resources.get(
        "plastic",
        () => new MeshPhongMaterial({ color: PLASTIC, shininess: 24, specular: 0x333333 }),
      ),
    );
    body.position.copy(centre).multiplyScalar(this.size / 2);
    const group = new Group().add(body);
    this.#pieces.set(key, { group, centre });
    this.add(group);
    return group;
  }
}

/** Part of the colour is given off as light, so that it stays true on a face in shade. */
function tileMaterial(fill: string) {
  const color = new Color(fill).multiplyScalar(0.6);
  const emissive = new Color(fill).multiplyScalar(0.4);
  return new MeshPhongMaterial({ color, emissive, shininess: 60, specular: 0x444444 });
}

/** Counterclockwise from the top right. As on a speed cube, corners inside the face are rounder. */
function cornerRadii({ row, column }: StickerPlace, size: number): number[] {
  const isInside = (line: number) => line > 0 && line < size;
  const radius = (down: number, right: number) =>
    isInside(row + down) && isInside(column + right) ? TILE_RADIUS.inner : TILE_RADIUS.outer;
  return [radius(0, 1), radius(0, 0), radius(1, 0), radius(1, 1)];
}

function tileGeometry(radii: number[]) {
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
    bevelThickness: TILE_BEVEL * 0.8,
    bevelSegments: 2,
    curveSegments: 4,
  });
}
