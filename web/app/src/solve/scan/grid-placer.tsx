import type { TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { arrowStep } from "../arrows";
import { sampleFace, type Square } from "./sample";
import { SampleGrid } from "./sample-grid";
import styles from "./scan.module.css";

/** The grid's centre as shares of the width and the height, and its share of the shorter side. */
export interface GridPlace {
  readonly x: number;
  readonly y: number;
  readonly share: number;
}

const KEY_STEP = 0.01;

/** The pixels under the grid, which stays inside the photograph. */
export function squareAt(place: GridPlace, { width, height }: HTMLCanvasElement): Square {
  const side = place.share * Math.min(width, height);
  const inside = (centre: number, length: number) =>
    Math.min(Math.max(centre * length - side / 2, 0), length - side);
  return { x: inside(place.x, width), y: inside(place.y, height), side };
}

interface GridPlacerProps {
  photograph: HTMLCanvasElement;
  size: number;
  place: GridPlace;
  onPlace: (place: GridPlace) => void;
}

/** A photograph under a grid that can be moved and sized. */
export function GridPlacer({ photograph, size, place, onPlace }: GridPlacerProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = photograph;
  const square = squareAt(place, photograph);
  const { side } = square;
  useLayoutEffect(
    () => canvas.current?.getContext("2d")?.drawImage(photograph, 0, 0),
    [photograph],
  );

  function point({ currentTarget, clientX, clientY, buttons }: TargetedPointerEvent<HTMLElement>) {
    if (buttons !== 1) return;
    const box = currentTarget.getBoundingClientRect();
    onPlace({ ...place, x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height });
  }

  function nudge(event: KeyboardEvent) {
    const step = arrowStep(event.key);
    if (!step) return;
    event.preventDefault();
    const [x, y] = [(square.x + side / 2) / width, (square.y + side / 2) / height];
    onPlace({ ...place, x: x + step.x * KEY_STEP, y: y + step.y * KEY_STEP });
  }

  const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
  const longer = Math.max(width, height);
  return (
    <>
      <div class={styles.frame}>
        <div
          class={styles.photograph}
          style={{ width: percent(width, longer), height: percent(height, longer) }}
          role="application"
          aria-label="The photograph. The arrow keys move the grid."
          tabIndex={0}
          onPointerDown={point}
          onPointerMove={point}
          onKeyDown={nudge}
        >
          <canvas ref={canvas} width={width} height={height} />
          <SampleGrid
            size={size}
            colours={sampleFace(photograph, square, size)}
            place={{
              left: percent(square.x, width),
              top: percent(square.y, height),
              width: percent(side, width),
              height: percent(side, height),
            }}
          />
        </div>
      </div>
      <label class={styles.slider}>
        Grid size
        <input
          type="range"
          min={10}
          max={100}
          value={Math.round(100 * place.share)}
          onInput={(event) => onPlace({ ...place, share: event.currentTarget.valueAsNumber / 100 })}
        />
      </label>
    </>
  );
}
