import { FACES, type Face } from "puzzle-core/cube";
import { Box3, MathUtils, Raycaster, Vector2, Vector3, type Camera } from "three";
import { AXES, dot, layerAt, type Motion } from "../geometry";

/** Pixels that a pointer must move before it is clear which layer it turns. */
const DECIDING_DISTANCE = 8;
/** The drag that makes a quarter turn, where the cube is 2 wide. */
const QUARTER_TURN_DISTANCE = 1.7;
const CUBE = new Box3(new Vector3(-1, -1, -1), new Vector3(1, 1, 1));

export interface DragHandlers {
  /** The size of the cube, if its layers may be turned. */
  turnableSize(): number | undefined;
  /** A drag beside the cube has moved by these parts of the height of the canvas. */
  look(right: number, down: number): void;
  /** A layer is held at any part of a turn. */
  hold(twist: Motion): void;
  /** The layer is let go, or else the browser has taken the pointer away. */
  release(isCancelled: boolean): void;
}

/** Follows one mouse, pen or finger on the canvas, until `signal` is aborted. */
export function watchDrags(
  canvas: HTMLCanvasElement,
  camera: Camera,
  handlers: DragHandlers,
  signal: AbortSignal,
) {
  let drag: { pointer: number; moveTo(position: Vector2): void } | undefined;
  const positionOf = (event: PointerEvent) => new Vector2(event.offsetX, event.offsetY);

  function start(event: PointerEvent) {
    if (drag || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    const position = positionOf(event);
    const [size, point] = [handlers.turnableSize(), pointOnCube(position)];
    const moveTo = size && point ? layerDrag(position, point, size) : lookDrag(position);
    drag = { pointer: event.pointerId, moveTo };
  }

  function move(event: PointerEvent) {
    if (event.pointerId === drag?.pointer) drag.moveTo(positionOf(event));
  }

  function end(event: PointerEvent) {
    if (event.pointerId !== drag?.pointer) return;
    drag = undefined;
    handlers.release(event.type === "pointercancel");
  }

  function lookDrag(last: Vector2) {
    return (position: Vector2) => {
      const { x, y } = position.clone().sub(last).divideScalar(canvas.clientHeight);
      last = position;
      handlers.look(x, y);
    };
  }

  function layerDrag(origin: Vector2, point: Vector3, size: number) {
    const choices = turnDirections(point).map(({ face, direction }) => {
      const onScreen = toScreen(point.clone().add(direction)).sub(toScreen(point));
      return { face, onScreen };
    });
    let chosen: (typeof choices)[number] | undefined;

    return (position: Vector2) => {
      const moved = position.clone().sub(origin);
      if (!chosen && moved.length() < DECIDING_DISTANCE) return;
      chosen ??= choices.reduce((a, b) =>
        moved.angleTo(a.onScreen) < moved.angleTo(b.onScreen) ? a : b,
      );
      const { face, onScreen } = chosen;
      const distance = moved.dot(onScreen) / onScreen.lengthSq();
      const quarterTurns = MathUtils.clamp(distance / QUARTER_TURN_DISTANCE, -2, 2);
      handlers.hold({ face, layers: [layerAt(point.toArray(), face, size)], quarterTurns });
    };
  }

  function pointOnCube({ x, y }: Vector2) {
    const caster = new Raycaster();
    const pointer = new Vector2(
      (2 * x) / canvas.clientWidth - 1,
      1 - (2 * y) / canvas.clientHeight,
    );
    caster.setFromCamera(pointer, camera);
    return caster.ray.intersectBox(CUBE, new Vector3());
  }

  function toScreen(point: Vector3) {
    const { x, y } = point.clone().project(camera);
    return new Vector2(((1 + x) * canvas.clientWidth) / 2, ((1 - y) * canvas.clientHeight) / 2);
  }

  canvas.addEventListener("pointerdown", start, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", end, { signal });
  canvas.addEventListener("pointercancel", end, { signal });
}

/** The four faces beside a point on the cube, and where a clockwise turn of each one moves it. */
function turnDirections(point: Vector3) {
  const height = (face: Face) => dot(point.toArray(), AXES[face].normal);
  const { normal } = AXES[FACES.reduce((a, b) => (height(a) > height(b) ? a : b))];
  return FACES.filter((face) => dot(AXES[face].normal, normal) === 0).map((face) => ({
    face,
    direction: new Vector3(...normal).cross(new Vector3(...AXES[face].normal)),
  }));
}
