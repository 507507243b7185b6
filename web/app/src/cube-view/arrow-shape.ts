/**
 * The arrow of a move. It is bent around the turning layer at the edge nearest to the eye, where
 * every layer can be seen, even that of a hidden face.
 */
import { AXES, combine, dot, layerOffset, type Motion, type Vector } from "./geometry";

/** A point of the arrow before it is bent: along it from its middle, and across it. */
export type FlatPoint = readonly [along: number, across: number];

/** The rectangle that holds the arrow and its border. */
export const ARROW_LENGTH = 3.25;
export const ARROW_WIDTH = 0.75;
export const ARROW_STYLE = { fill: "#5b34f2", border: "#ffffff", borderWidth: 0.07 };

const TIP = ARROW_LENGTH / 2 - 0.1;
const HEAD_LENGTH = 0.46;
const HEAD_HALF_WIDTH = 0.28;
const SHAFT_HALF_WIDTH = 0.1;
/** The path is a square with round corners, a little larger than the cube. */
const PATH_HALF_SIDE = 1.07;
const PATH_RADIUS = 0.24;

/** The outline of the arrow, which has two heads for a half turn. */
export function arrowOutline(isHalfTurn: boolean): FlatPoint[] {
  const head = (tip: number): FlatPoint[] => [
    [tip - HEAD_LENGTH, SHAFT_HALF_WIDTH],
    [tip - HEAD_LENGTH, HEAD_HALF_WIDTH],
  ];
  const firstHead: FlatPoint[] = isHalfTurn ? head(TIP - 0.9 * HEAD_LENGTH) : [];
  const side: FlatPoint[] = [[-TIP, SHAFT_HALF_WIDTH / 2], ...firstHead, ...head(TIP)];
  return [...side, [TIP, 0], ...side.map(([along, across]) => [along, -across] as const).reverse()];
}

/** For each layer of `motion`, the function that bends a point of the arrow around it. */
export function arrowPaths(motion: Motion, size: number, eye: Vector) {
  const { normal, right, down } = AXES[motion.face];
  const [towardsRight, towardsDown] = [
    Math.sign(dot(eye, right)) || 1,
    Math.sign(dot(eye, down)) || 1,
  ];
  // From the right of a face to its bottom is clockwise.
  const sense = towardsRight * towardsDown * Math.sign(motion.quarterTurns);

  return motion.layers.map((layer) => ([along, across]: FlatPoint): Vector => {
    const [x, y] = aroundCorner(along * sense);
    return combine(
      [right, x * towardsRight],
      [down, y * towardsDown],
      [normal, layerOffset(layer, size) + across],
    );
  });
}

/** The point at a distance from the corner of the path, going from its +x side to its +y side. */
function aroundCorner(distance: number): [x: number, y: number] {
  const halfArc = (PATH_RADIUS * Math.PI) / 4;
  const straight = PATH_HALF_SIDE - PATH_RADIUS;
  if (distance < -halfArc) return [PATH_HALF_SIDE, straight + distance + halfArc];
  if (distance > halfArc) return [straight - distance + halfArc, PATH_HALF_SIDE];
  const angle = Math.PI / 4 + distance / PATH_RADIUS;
  return [straight + PATH_RADIUS * Math.cos(angle), straight + PATH_RADIUS * Math.sin(angle)];
}
