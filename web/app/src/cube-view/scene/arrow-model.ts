import { Group, Mesh, PlaneGeometry } from "three";
import { ARROW_LENGTH, ARROW_WIDTH, arrowPaths } from "../arrow-shape";
import type { Motion, Vector } from "../geometry";
import type { Resources } from "./resources";
import { arrowMaterial } from "./textures";

const SEGMENTS = 64;

/** A strip with an arrow on it around each layer of a move. */
export function arrowModel(motion: Motion, size: number, eye: Vector, resources: Resources) {
  const isHalfTurn = motion.quarterTurns === 2;
  const material = resources.get(`arrow ${isHalfTurn}`, () => arrowMaterial(isHalfTurn));

  const strips = arrowPaths(motion, size, eye).map((bend, index) => {
    const strip = resources.get(`strip ${index}`, () => new PlaneGeometry(1, 1, SEGMENTS));
    const [position, uv] = [strip.getAttribute("position"), strip.getAttribute("uv")];
    for (let vertex = 0; vertex < position.count; vertex++) {
      const along = (uv.getX(vertex) - 0.5) * ARROW_LENGTH;
      const across = (uv.getY(vertex) - 0.5) * ARROW_WIDTH;
      position.setXYZ(vertex, ...bend([along, across]));
    }
    position.needsUpdate = true;

    const mesh = new Mesh(strip, material);
    // It is drawn over the letters and the marks.
    mesh.renderOrder = 1;
    return mesh;
  });
  return new Group().add(...strips);
}
