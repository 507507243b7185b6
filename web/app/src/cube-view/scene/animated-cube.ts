import { FRONT_VIEW, type Motion, type Viewpoint } from "../geometry";
import type { Picture } from "../picture";
import { CubeScene } from "./cube-scene";
import { watchDrags } from "./drag";
import { TurnQueue } from "./turn-queue";

/** Radians of looking around for a drag across the height of the canvas. */
const LOOK_RATE = 4;
/** A layer that is let go beyond this part of a quarter turn completes it. */
const SNAP_POINT = 0.2;
/** The front seems to be in front while this part of its width shows. */
const MIN_FRONT_SHOWING = 0.5;
/** The time that the first frame of an animation stands for, in milliseconds. */
const FIRST_FRAME_TIME = 16;

/** What the cube asks of its owner. It is read afresh at each use. */
export interface CubeOptions {
  readonly reducedMotion: boolean;
  /** Called with the turn that a drag has made. Without it, a drag only looks around. */
  readonly onTurn: ((motion: Motion) => void) | undefined;
  /** Called when the cube is seen from somewhere else. */
  readonly onLook: (isFrontView: boolean) => void;
}

/** A cube that turns and can be dragged. It draws only while something changes. */
export class AnimatedCube {
  readonly #scene: CubeScene;
  readonly #options: () => CubeOptions;
  readonly #turns = new TurnQueue();
  readonly #listeners = new AbortController();
  readonly #resizes: ResizeObserver;
  #picture: Picture | undefined;
  /** The layer that a pointer is holding. */
  #held: Motion | undefined;
  /** What is left of the turn that a drag has asked for, until the owner shows it. */
  #restOfDrag: Motion | undefined;
  #frame: number | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    options: () => CubeOptions,
  ) {
    this.#scene = new CubeScene(canvas, context);
    this.#options = options;
    this.#resizes = new ResizeObserver(() => {
      this.#scene.resize(canvas.clientWidth || 1, canvas.clientHeight || 1);
      // Resizing clears the canvas, and to wait for the next frame would flicker.
      this.#draw(0);
    });
    this.#resizes.observe(canvas);
    watchDrags(
      canvas,
      this.#scene.camera,
      {
        turnableSize: () => options().onTurn && this.#picture?.size,
        look: (right, down) => this.#look(right, down),
        hold: (twist) => this.#hold(twist),
        release: (isCancelled) => this.#release(isCancelled),
      },
      this.#listeners.signal,
    );
  }

  /** Shows `picture`: after a turn if `motion` leads to it, and otherwise at once. */
  show(picture: Picture, motion?: Motion) {
    // The name of a move makes sense only while the front is in front.
    const isFrontHidden = Math.cos(this.#scene.camera.viewpoint.yaw) < MIN_FRONT_SHOWING;
    if (motion && !this.#restOfDrag && isFrontHidden) this.lookFrom(FRONT_VIEW);

    if (motion && !this.#options().reducedMotion) {
      this.#turns.push(picture, this.#restOfDrag ?? motion);
    } else if (picture.symbols.join() !== this.#picture?.symbols.join()) {
      this.#turns.clear();
    }
    this.#picture = picture;
    this.#requestFrame();
  }

  lookFrom(viewpoint: Viewpoint) {
    this.#scene.camera.glideTo(viewpoint);
    this.#options().onLook(viewpoint === FRONT_VIEW);
    this.#requestFrame();
  }

  dispose() {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#listeners.abort();
    this.#resizes.disconnect();
    this.#scene.dispose();
  }

  #look(right: number, down: number) {
    this.#scene.camera.orbit(-right * LOOK_RATE, down * LOOK_RATE);
    this.#options().onLook(false);
    this.#requestFrame();
  }

  #hold(twist: Motion) {
    this.#turns.clear();
    this.#held = twist;
    this.#requestFrame();
  }

  #release(isCancelled: boolean) {
    const [held, picture] = [this.#held, this.#picture];
    if (!held || !picture) return;
    this.#held = undefined;

    const whole = Math.floor(Math.abs(held.quarterTurns) + 1 - SNAP_POINT);
    // A key can change the size of the cube during a drag.
    const isVoid = isCancelled || held.layers.some((layer) => layer >= picture.size);
    const made = isVoid ? 0 : Math.sign(held.quarterTurns) * whole;
    this.#restOfDrag = { ...held, quarterTurns: made - held.quarterTurns };
    if (made === 0) this.show(picture, this.#restOfDrag);
    else this.#options().onTurn?.({ ...held, quarterTurns: made === -2 ? 2 : made });
    this.#requestFrame();
  }

  #requestFrame(lastTime?: number) {
    this.#frame ??= requestAnimationFrame((time) => {
      this.#frame = undefined;
      this.#restOfDrag = undefined;
      this.#draw(lastTime === undefined ? FIRST_FRAME_TIME : time - lastTime);
      if (!this.#turns.isEmpty || this.#scene.camera.isGliding) this.#requestFrame(time);
    });
  }

  #draw(milliseconds: number) {
    if (!this.#picture) return;
    this.#scene.camera.advance(this.#options().reducedMotion ? Infinity : milliseconds);
    const turn = this.#turns.advance(milliseconds);
    this.#scene.draw(turn?.picture ?? this.#picture, turn?.twist ?? this.#held);
  }
}
