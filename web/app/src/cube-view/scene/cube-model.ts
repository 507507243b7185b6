import { Group, MathUtils, Matrix4, Mesh, PlaneGeometry, Vector3 } from "three";
import {
  AXES,
  combine,
  layerAt,
  letterDegrees,
  stickerPlaces,
  type Motion,
  type StickerPlace,
} from "../geometry";
import { paintOf } from "../paint";
import type { Picture } from "../picture";
import {
  bodyGeometry,
  cornerRadii,
  outlineMaterial,
  plasticMaterial,
  tileGeometry,
  tileMaterial,
} from "./parts";
import type { Resources } from "./resources";
import { letterMaterial, markMaterial } from "./textures";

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

    const decal = this.#resources.get("decal", () => new PlaneGeometry().translate(0, 0, 0.02));
    const letter = new Mesh(decal).rotateZ(MathUtils.degToRad(letterDegrees(place.face)));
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
      this.#resources.get("body", bodyGeometry),
      this.#resources.get("plastic", plasticMaterial),
    );
    // The inside of a larger piece outlines it, so that a white tile shows against a light page.
    const outline = new Mesh(body.geometry, this.#resources.get("outline", outlineMaterial));
    outline.scale.setScalar(1.045);
    body.add(outline);
    body.position.copy(centre).multiplyScalar(this.size / 2);
    const group = new Group().add(body);
    this.#pieces.set(key, { group, centre });
    this.add(group);
    return group;
  }
}
