import { AmbientLight, Scene, WebGLRenderer } from "three";
import { eyeDirection, type Motion } from "../geometry";
import type { Picture } from "../picture";
import { arrowModel } from "./arrow-model";
import { CubeModel } from "./cube-model";
import { OrbitCamera } from "./orbit-camera";
import { Resources } from "./resources";

const MAX_PIXEL_RATIO = 2;

/** Draws a cube on a canvas, one frame at a time. */
export class CubeScene {
  readonly camera = new OrbitCamera();
  readonly #scene = new Scene();
  readonly #light = new AmbientLight(0xffffff, 1.35);
  readonly #resources = new Resources();
  readonly #renderer: WebGLRenderer;
  #cube: CubeModel | undefined;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#renderer = new WebGLRenderer({ canvas, context, alpha: true });
  }

  resize(width: number, height: number) {
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, MAX_PIXEL_RATIO));
    this.camera.fit(width, height);
  }

  /** The arrow is left out while a layer is twisted. */
  draw(picture: Picture, twist: Motion | undefined) {
    const { size, arrow } = picture;
    if (this.#cube?.size !== size) this.#cube = new CubeModel(size, this.#resources);
    this.#cube.paint(picture);
    this.#cube.twist(twist);

    const scene = this.#scene.clear().add(this.camera, this.#light, this.#cube);
    if (arrow && !twist) {
      scene.add(arrowModel(arrow, size, eyeDirection(this.camera.viewpoint), this.#resources));
    }
    this.#renderer.render(scene, this.camera);
  }

  dispose() {
    this.#resources.dispose();
    this.#renderer.dispose();
    // A page may have only a few contexts, and would otherwise keep this one until it is collected.
    if (!this.#renderer.getContext().isContextLost()) this.#renderer.forceContextLoss();
  }
}
