import { DirectionalLight, MathUtils, PerspectiveCamera } from "three";
import { eyeDirection, FRONT_VIEW, type Viewpoint } from "../geometry";

const DISTANCE = 9;
/** The radius around the middle of the cube that is always in view. */
const VISIBLE_RADIUS = 1.95;
/** Perspective enlarges the near corner, so the cube is moved away from it to look centred. */
const LIFT = 0.28;
const MAX_PITCH = 1.35;
/** How quickly it closes on its target, for each millisecond. */
const GLIDE_RATE = 0.012;

/** A camera that goes around the cube, and takes the lights with it. */
export class OrbitCamera extends PerspectiveCamera {
  #viewpoint = FRONT_VIEW;
  #target: Viewpoint | undefined;

  constructor() {
    super(undefined, undefined, DISTANCE - 3, DISTANCE + 3);
    const key = new DirectionalLight(0xffffff, 2.3);
    key.position.set(-4, 5, 9 - DISTANCE);
    const rim = new DirectionalLight(0xffffff, 0.9);
    rim.position.set(8, 0, 2 - DISTANCE);
    this.add(key, rim);
    this.#place(FRONT_VIEW);
  }

  get viewpoint() {
    return this.#viewpoint;
  }

  get isGliding() {
    return this.#target !== undefined;
  }

  fit(width: number, height: number) {
    this.aspect = width / height;
    const halfHeight = VISIBLE_RADIUS / Math.min(this.aspect, 1);
    this.fov = MathUtils.radToDeg(2 * Math.atan(halfHeight / DISTANCE));
    this.updateProjectionMatrix();
  }

  orbit(yaw: number, pitch: number) {
    this.#target = undefined;
    this.#place({
      yaw: this.#viewpoint.yaw + yaw,
      pitch: MathUtils.clamp(this.#viewpoint.pitch + pitch, -MAX_PITCH, MAX_PITCH),
    });
  }

  /** Starts to move to `target`, by the shorter way round. */
  glideTo(target: Viewpoint) {
    const fullTurns = Math.round((this.#viewpoint.yaw - target.yaw) / (2 * Math.PI));
    this.#target = { ...target, yaw: target.yaw + fullTurns * 2 * Math.PI };
  }

  advance(milliseconds: number) {
    const [from, to] = [this.#viewpoint, this.#target];
    if (!to) return;
    const yaw = MathUtils.damp(from.yaw, to.yaw, GLIDE_RATE, milliseconds);
    const pitch = MathUtils.damp(from.pitch, to.pitch, GLIDE_RATE, milliseconds);
    const hasArrived = Math.hypot(to.yaw - yaw, to.pitch - pitch) < 0.004;
    this.#place(hasArrived ? to : { yaw, pitch });
    if (hasArrived) this.#target = undefined;
  }

  #place(viewpoint: Viewpoint) {
    this.#viewpoint = viewpoint;
    this.position.set(...eyeDirection(viewpoint)).multiplyScalar(DISTANCE);
    this.lookAt(0, 0, 0);
    this.translateY(-LIFT * Math.sin(viewpoint.pitch));
    this.updateMatrixWorld();
  }
}
