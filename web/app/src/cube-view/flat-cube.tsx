import { ARROW_STYLE, arrowOutline, arrowPaths, type FlatPoint } from "./arrow-shape";
import {
  AXES,
  combine,
  dot,
  eyeDirection,
  letterDegrees,
  stickerPlaces,
  type Vector,
  type Viewpoint,
} from "./geometry";
import { MARK_STYLE, paintOf, PLASTIC } from "./paint";
import type { Picture } from "./picture";

/** The three faces that show from a viewpoint, drawn without WebGL. */
export function FlatCube({ picture, from }: { picture: Picture; from: Viewpoint }) {
  const { size, symbols, marked, letters, arrow } = picture;
  const eye = eyeDirection(from);
  const project = projection(from);
  const visible = stickerPlaces(size)
    .map((place, index) => ({ ...AXES[place.face], ...place, index }))
    .filter(({ normal }) => dot(normal, eye) > 0)
    .map(({ face, right, down, centre, index }) => {
      const axes = [combine([right, 2 / size]), combine([down, 2 / size]), centre];
      return { face, index, transform: `matrix(${axes.flatMap(project).join(" ")})` };
    });

  return (
    <svg viewBox="-1.8 -1.8 3.6 3.6" aria-hidden="true">
      {visible.map(({ index, transform }) => (
        <rect key={index} transform={transform} {...square(1.04, 0.08)} fill={PLASTIC} />
      ))}
      {visible.map(({ face, index, transform }) => {
        const paint = paintOf(symbols[index]);
        return (
          <g key={index} transform={transform}>
            <rect {...square(0.88, 0.14)} fill={paint.fill} />
            {marked.includes(index) && (
              <g fill="none">
                <rect {...square(0.74, 0.12)} stroke={MARK_STYLE.edge} stroke-width="0.2" />
                <rect {...square(0.8, 0.14)} stroke={MARK_STYLE.line} stroke-width="0.16" />
              </g>
            )}
            {letters && (
              <text
                transform={`scale(0.03) rotate(${letterDegrees(face)})`}
                y="6"
                font-size="16"
                font-weight="700"
                text-anchor="middle"
                fill={paint.ink}
              >
                {symbols[index]}
              </text>
            )}
          </g>
        );
      })}
      {arrow &&
        arrowPaths(arrow, size, eye).map((bend, layer) => (
          <polygon
            key={layer}
            points={subdivided(arrowOutline(arrow.quarterTurns === 2))
              .map(bend)
              .flatMap(project)
              .join(" ")}
            fill={ARROW_STYLE.fill}
            stroke={ARROW_STYLE.border}
            stroke-width={ARROW_STYLE.borderWidth}
            stroke-linejoin="round"
            paint-order="stroke"
          />
        ))}
    </svg>
  );
}

/** The parallel projection onto the screen, where y points down. */
function projection({ yaw, pitch }: Viewpoint) {
  const right = eyeDirection({ yaw: yaw + Math.PI / 2, pitch: 0 });
  const down = eyeDirection({ yaw, pitch: pitch - Math.PI / 2 });
  return (point: Vector) => [dot(point, right), dot(point, down)];
}

function square(side: number, radius: number) {
  return { x: -side / 2, y: -side / 2, width: side, height: side, rx: radius };
}

/** The same outline with points along its sides, so that they can bend. */
function subdivided(outline: FlatPoint[]): FlatPoint[] {
  return outline.flatMap(([along, across], index) => {
    const [nextAlong, nextAcross] = outline[index + 1] ?? [along, across];
    const steps = Math.ceil(Math.abs(nextAlong - along) / 0.05) || 1;
    return Array.from({ length: steps }, (_, step): FlatPoint => {
      const share = step / steps;
      return [along + (nextAlong - along) * share, across + (nextAcross - across) * share];
    });
  });
}
